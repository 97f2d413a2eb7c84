# baize-server and baize. From the top of the checkout: docker build -f docker/Dockerfile -t baize .
# It uses nothing of BuildKit's, so Docker builds it with or without the buildx plug-in.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS tools
WORKDIR /src
COPY scripts/setup scripts/setup
RUN scripts/setup server web package

FROM tools AS build
COPY . .
RUN bash -c 'source scripts/common.sh && configure --preset server \
 && cmake --build --preset server --target baize_wasm && cmake --build --preset server' \
 && cpack --preset server -G DEB \
 && cp build-server/packages/baize-server_*.deb /baize-server.deb \
 && rm -r build-server

FROM ${BASE}
# The package names the libraries that the programs need.
COPY --from=build /baize-server.deb /tmp/
RUN apt-get -qq update \
 && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /tmp/baize-server.deb \
 && apt-get clean \
 && rm -rf /var/lib/apt/lists/* /tmp/baize-server.deb \
 && groupadd --gid 10001 baize \
 && useradd --uid 10001 --gid baize --no-log-init --home-dir /data --shell /usr/sbin/nologin baize \
 && install --directory --owner baize --group baize /data

# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
WORKDIR /data
ENV BAIZE_DATA=/data BAIZE_PORT=8147 BAIZE_PUBLISHED=localhost BAIZE_KEEP_KEY=on
VOLUME /data
EXPOSE 8147
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD baize health "http://127.0.0.1:$BAIZE_PORT"
ENTRYPOINT ["baize-server"]
