#!/bin/sh
# Rewrites the two lock files from pyproject.toml. Needs uv; pass --upgrade to move to newer versions.
set -eu
cd "$(dirname "$0")/.."
compile="uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml"
$compile --extra cluster --group dev --output-file requirements/dev.txt "$@"
$compile --constraint requirements/dev.txt --output-file requirements/run.txt "$@"
