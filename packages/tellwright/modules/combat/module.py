from tellwright.core import Module

combat = Module("combat", __file__, needs=["talk", "statuses", "chronicle"], more_text=["blows.toml"])
