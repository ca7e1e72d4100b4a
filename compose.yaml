# Khufu behind HTTPS. Put DOMAIN=cards.example.org in a file named .env, then: docker compose up -d --build

services:
  khufu:
    build: .
    # Any KHUFU_ setting can go there too.
    env_file: .env
    environment:
      KHUFU_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in .env}
      # Caddy's address changes, but is one of these. Nobody else comes in, as long as no port is published here.
      KHUFU_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    restart: unless-stopped
    # Something has to reap the solver's processes.
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    # IPv4 only: Docker would relay IPv6 from one address of its own, and those players would share its limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
