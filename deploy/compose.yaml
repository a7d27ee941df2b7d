# The shared book behind HTTPS, with a dump each night. In an unpacked release:
#   cd deploy && cp env.example .env && $EDITOR .env && docker compose up --detach
name: hoa-hari

x-database: &database
  image: postgres:18
  restart: unless-stopped

services:
  database:
    <<: *database
    environment:
      POSTGRES_USER: hoa_hari
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    # The detail of an error can quote a guest's booking.
    command: [postgres, -c, log_error_verbosity=terse]
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hoa_hari]
      interval: 5s

  service:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    read_only: true
    stop_grace_period: 15s
    env_file: .env
    environment:
      DATABASE_URL: postgres://hoa_hari@database/hoa_hari
      PGPASSWORD: ${DATABASE_PASSWORD}
      SITE_URL: https://${DOMAIN:?set it in .env}/
      TRUSTED_PROXIES: "1"
    depends_on:
      database:
        condition: service_healthy

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  dump:
    <<: *database
    init: true
    environment:
      PGHOST: database
      PGUSER: hoa_hari
      PGPASSWORD: ${DATABASE_PASSWORD}
    entrypoint: [bash, /dump.sh, /dumps]
    volumes:
      - ./dump.sh:/dump.sh:ro
      - ./dumps:/dumps
    depends_on:
      database:
        condition: service_healthy

# Without IPv6 here, Docker relays every IPv6 guest from one address of its own, and they all share one limit.
# Docker 27 or later chooses the subnet.
networks:
  default:
    enable_ipv6: true

volumes:
  database:
  certificates:
