FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --uid 10001 liarsdice && install -d -o liarsdice -m 700 /data
# The root certificates are built into the executable.
COPY --from=build /src/target/release/liarsdice /usr/local/bin/
USER liarsdice
WORKDIR /data
VOLUME /data
ENTRYPOINT ["liarsdice"]
