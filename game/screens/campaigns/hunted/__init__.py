"""The screens of Hunted."""
