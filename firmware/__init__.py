"""The program that runs on the device."""
