# From the top of the checkout: docker build -f deploy/Dockerfile -t condorbot .
FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY bot bot
COPY knowledge knowledge
RUN python -m venv /opt/condorbot && /opt/condorbot/bin/pip install --no-cache-dir .

FROM python:3.12-slim
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr \
    && rm -r /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin condorbot \
    && install -d -o condorbot -g condorbot -m 0700 /var/lib/condorbot
COPY --from=build /opt/condorbot /opt/condorbot
ENV PATH=/opt/condorbot/bin:$PATH CONDORBOT_STATE=/var/lib/condorbot
USER 10001:10001
VOLUME /var/lib/condorbot
ENTRYPOINT ["condorbot"]
CMD ["slack"]
