"""Sets Woodlight up on the system that runs it. The image and install.sh both come here."""
