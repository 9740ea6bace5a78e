"""Goods, markets, routes and districts. It moves prices only through the hooks of `trade`."""

from tellwright.modules.economy import news, streets, unrest
from tellwright.modules.economy.districts import District, Impression, district_of, level, strain
from tellwright.modules.economy.markets import Commodity, Market, Quarter, market_of, plenty
from tellwright.modules.economy.module import economy
from tellwright.modules.economy.routes import Disrupt, Shortage

__all__ = [
    "Commodity",
    "Disrupt",
    "District",
    "Impression",
    "Market",
    "Quarter",
    "Shortage",
    "district_of",
    "economy",
    "level",
    "market_of",
    "news",
    "plenty",
    "strain",
    "streets",
    "unrest",
]
