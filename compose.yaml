# Put DISCORD_TOKEN=your-token in .env, and run: docker compose up -d
services:
  liarsdice:
    build: .
    env_file: .env
    restart: unless-stopped
    read_only: true
    volumes:
      - data:/data

volumes:
  data:
