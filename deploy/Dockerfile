# The shared book with the site inside it. Build it in an unpacked release, beside the program: no compiler is needed.
FROM debian:13-slim
COPY hoa-hari-service /usr/local/bin/hoa-hari-service
ENV BIND=0.0.0.0 PORT=8080
USER 65534:65534
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/hoa-hari-service"]
