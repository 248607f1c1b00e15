"""What to click in Discord's Developer Portal."""

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"""Tipoff needs a Discord bot token. Getting one takes two minutes:

  1. Open {PORTAL} and press New Application.
  2. Under Bot, turn on Message Content Intent and press Save Changes.
  3. Press Reset Token, and put it in a file named .env in this folder:
       DISCORD_TOKEN=your-token
  4. Run tipoff again. It prints the link that invites the bot to your server.

Or play now, in this terminal and with no account: tipoff play"""
BAD_TOKEN = (
    f"Discord refused DISCORD_TOKEN. Open {PORTAL}, choose your application, then Bot, then Reset Token,"
    " and put the new token in .env"
)
NO_INTENT = (
    f"the Message Content intent is off. Open {PORTAL}, choose your application, then Bot, turn on Message"
    " Content Intent and press Save Changes. Or set TIPOFF_MESSAGE_CONTENT=off to host masked tables only"
)
