"""Back ends, which run compiled programs on a device. `devices.py` lists them."""
