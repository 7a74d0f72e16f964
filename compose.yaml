services:
  dugout:
    build: .
    env_file: .env
    environment:
      # These win over .env, so that the database stays on the volume.
      DUGOUT_DB: /data/dugout.db
      DUGOUT_HEALTH_ADDR: 127.0.0.1:8080
    volumes:
      - data:/data
    read_only: true
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  data:
