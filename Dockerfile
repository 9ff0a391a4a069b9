ARG BUILD_IMAGE=golang:1.26
ARG RUNTIME_IMAGE=scratch

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /out/server ./cmd/server \
    && sh scripts/notices.sh ./cmd/server >/out/NOTICES.txt \
    && mkdir /out/data

FROM ${RUNTIME_IMAGE}
# The roots that sslmode=verify-full checks a hosted Postgres against.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/server /out/NOTICES.txt /
# A new volume takes its owner from this directory.
COPY --from=build --chown=65532:65532 /out/data /data
# A number, so that no /etc/passwd is needed and Kubernetes can tell it is not root.
USER 65532:65532
# With no /tmp, SQLite puts its temporary files in the working directory.
WORKDIR /data
ENV PORT=8080 DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=20s CMD ["/server", "-healthcheck"]
ENTRYPOINT ["/server"]
