# From the repository's root: docker build --file deploy/Dockerfile --tag samedeal .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY shared shared
COPY server server
# The image is for an outside Redis, so it leaves out the installer that fetches a private one.
RUN python -m venv /opt/samedeal \
    && /opt/samedeal/bin/pip install --no-cache-dir . \
    && /opt/samedeal/bin/pip uninstall --yes py-rattler pip

FROM python:3.13-slim
COPY --from=build /opt/samedeal /opt/samedeal
ENV PATH=/opt/samedeal/bin:$PATH \
    SAMEDEAL_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.getenv(\"SAMEDEAL_PORT\") or 8000}/healthz')"]
ENTRYPOINT ["samedeal"]
CMD ["serve"]
