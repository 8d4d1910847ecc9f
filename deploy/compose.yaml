# Two nodes, a durable Valkey, and Caddy for TLS. See docs/deploy.md.
name: samedeal

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Rotates; the default driver fills the disk.
  ulimits:
    nofile: 65536

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    SAMEDEAL_REDIS_URL: redis://valkey:6379
    SAMEDEAL_PUBLIC_URL: https://${SAMEDEAL_DOMAIN:?set it to your host name in deploy/.env}
    SAMEDEAL_TIMEZONE: ${SAMEDEAL_TIMEZONE:-UTC}
    SAMEDEAL_PASSPHRASE: ${SAMEDEAL_PASSPHRASE:-}
    SAMEDEAL_TRUSTED_PROXY: 172.29.71.0/24
  networks: [proxy, store]
  depends_on:
    valkey:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s

services:
  node1: *node
  node2: *node

  valkey:
    <<: *service
    image: valkey/valkey:9-alpine
    entrypoint: [sh, /valkey.sh, docker-entrypoint.sh]
    command: [valkey-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction, --save, ""]
    init: true
    volumes: ["games:/data", "./valkey.sh:/valkey.sh:ro"]
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 2m

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      SAMEDEAL_DOMAIN: ${SAMEDEAL_DOMAIN}
      SAMEDEAL_NODES: node1:8000 node2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [outside, proxy]

# Only Caddy can be reached from outside, and only the nodes can reach Valkey.
networks:
  outside:
    enable_ipv6: true # Without it, all IPv6 visitors would share one address, and so its limits.
  proxy:
    internal: true
    ipam:
      config: [{ subnet: 172.29.71.0/24 }]
  store:
    internal: true

volumes:
  games:
  certificates:
