# With the two tokens in the environment: docker compose -f deploy/compose.yaml up -d
name: condorbot
services:
  slack:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      SLACK_BOT_TOKEN: ${SLACK_BOT_TOKEN:?set it to the app's bot token}
      SLACK_APP_TOKEN: ${SLACK_APP_TOKEN:?set it to the app-level token}
      # CONDORBOT_SETTINGS: /etc/condorbot/settings.toml
    volumes:
      - state:/var/lib/condorbot
      # - /etc/condorbot/settings.toml:/etc/condorbot/settings.toml:ro
    restart: unless-stopped
    stop_grace_period: 45s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 2g
    pids_limit: 64
volumes:
  state:
