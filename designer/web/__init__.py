"""The web app. It calls the same jobs as the command line."""
