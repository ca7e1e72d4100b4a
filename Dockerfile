# Khufu on port 8013, with its database in /data. compose.yaml puts HTTPS in front of it.
FROM python:3.13-slim

# Numba uses compiled code only on the kind of CPU that it was made for. "generic" is every one of an architecture.
ENV PATH=/opt/khufu/bin:$PATH \
    NUMBA_CPU_NAME=generic \
    NUMBA_CACHE_DIR=/var/cache/khufu \
    KHUFU_DATABASE_URL=sqlite:////data/khufu.db

WORKDIR /usr/src/khufu
COPY requirements/run.txt ./
RUN python -m venv /opt/khufu \
    && /opt/khufu/bin/pip install --no-cache-dir --only-binary :all: --requirement run.txt

COPY LICENSE README.md pyproject.toml ./
COPY src src
# Numba will not read a cache that it cannot write.
RUN pip install --no-cache-dir --no-deps . \
    && install -d -o 10001 -g 10001 -m 700 /data /var/cache/khufu

USER 10001:10001
WORKDIR /data
RUN python -c "from khufu import coach; coach.warm_up()"

VOLUME /data
EXPOSE 8013
# Not urllib, which would ask a proxy if the environment names one.
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8013); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["khufu", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "8013"]
