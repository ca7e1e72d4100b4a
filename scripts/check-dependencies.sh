#!/bin/sh
# Checks that the locks install without a compiler on each system, and that the lowest versions which
# pyproject.toml allows really work. Needs uv and the network, and takes a few minutes.
# With `wheels` or `lowest`, only that half.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

wheels() {
    for system in x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-pc-windows-msvc \
        aarch64-apple-darwin x86_64-apple-darwin; do
        for python in 3.11 3.12 3.13 3.14; do
            # No Numba has wheels for this pair.
            [ "$system $python" != "x86_64-apple-darwin 3.14" ] || continue
            echo "Wheels for $system, Python $python"
            uv pip install --quiet --dry-run --target "$scratch/nothing" --only-binary :all: \
                --python-platform $system --python-version $python \
                --requirement requirements/run.txt --requirement requirements/dev.txt
        done
    done
}

lowest() {
    uv venv --quiet --python 3.11 "$scratch/venv"
    export VIRTUAL_ENV="$scratch/venv" NUMBA_CACHE_DIR="$scratch/kernels"
    uv pip install --quiet --resolution lowest-direct --editable '.[cluster]'
    uv pip install --quiet httpx hypothesis pytest pytest-timeout
    # Between them, these reach every dependency.
    "$scratch/venv/bin/python" -m pytest -q -p no:cacheprovider \
        tests/cli/test_serve.py tests/cli/test_read_command.py tests/cli/test_solve_command.py tests/cluster/test_proxy.py \
        tests/cluster/test_on_postgresql.py::test_the_life_of_an_account tests/store/test_released.py
}

for check in ${1:-wheels lowest}; do "$check"; done
