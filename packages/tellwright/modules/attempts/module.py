from tellwright.core import Module

attempts = Module("attempts", __file__, needs=["things", "people"], more_text=["lines.toml", "words.toml"])
