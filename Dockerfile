ARG GO_IMAGE=golang:1.26

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=""
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /out/dugout ./cmd/bot \
 && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/dugout /usr/local/bin/dugout
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# The image has no /tmp, and SQLite needs somewhere for large sorts.
ENV PATH=/usr/local/bin \
    SQLITE_TMPDIR=/data \
    DUGOUT_DB=/data/dugout.db \
    DUGOUT_HEALTH_ADDR=127.0.0.1:8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["dugout", "health"]
ENTRYPOINT ["dugout"]
CMD ["serve"]
