# Paste this into https://api.slack.com/apps, under Create New App > From a manifest.
# docs/slack.md says what each scope is for, and what to change for HTTP.
display_information:
  name: condorbot
  description: Reads HTCondor logs and says what happened, which lines prove it and what to run next.
features:
  bot_user:
    display_name: condorbot
  app_home:
    # Without these two, nobody can send it a direct message.
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /condor
      description: Ask privately about an HTCondor code, log line or hold reason
      usage_hint: status 115?
      should_escape: false
  shortcuts:
    - name: Diagnose
      type: message
      callback_id: diagnose
      description: Explain this HTCondor log, to you alone
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - chat:write
      - commands
      - files:read
      - groups:history
      - im:history
settings:
  socket_mode_enabled: true
  token_rotation_enabled: false
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
