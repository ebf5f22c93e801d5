"""Games that people have played, and how they compare with the bots'."""
