# From the repository's root:
#   docker build -f deploy/Dockerfile -t tipoff .
#   docker run -d --init --restart on-failure:10 --env-file .env -e TIPOFF_HOME=/data -v tipoff:/data tipoff
# With -e, a TIPOFF_HOME in .env cannot move the games out of the volume. Put no quotes around its values.
FROM python:3.11-slim

# PyPI's torch for Linux brings gigabytes of GPU libraries, which Tipoff never uses.
RUN pip install --no-cache-dir --index-url https://download.pytorch.org/whl/cpu "torch>=2.6,<=2.13.0"
COPY . /source
RUN pip install --no-cache-dir /source && useradd --uid 1000 tipoff && install -d -m 700 -o tipoff /data

USER tipoff
ENV TIPOFF_HOME=/data HF_HOME=/data/models
VOLUME /data
WORKDIR /data
ENTRYPOINT ["tipoff"]
