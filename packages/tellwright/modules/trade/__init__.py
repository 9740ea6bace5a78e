"""Money, piles of things, gifts, merchants, and the one price rule.

Coins and things enter and leave the world here only with a `Flowed` event that names the source or sink.
"""

from tellwright.modules.trade import errands, gifts, haggling
from tellwright.modules.trade.merchants import SUPPLY, Dawned, Shop, Stocked, Till, Worth, for_sale, is_open
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.money import (
    Currency,
    Flowed,
    Paid,
    Purse,
    can_afford,
    coins,
    money,
    pay,
    pocket_money,
    transfer,
)
from tellwright.modules.trade.piles import (
    MARKS,
    Issued,
    Pile,
    count_of,
    counted_noun,
    issue,
    make_countable,
    piles_of,
    sort_of,
    spend,
    spend_sort,
    split,
    stock_of,
)
from tellwright.modules.trade.prices import CONDITION, PRICE, VALUE, offer, price, worth
from tellwright.modules.trade.shops import Traded

__all__ = [
    "CONDITION",
    "MARKS",
    "PRICE",
    "SUPPLY",
    "VALUE",
    "Currency",
    "Dawned",
    "Flowed",
    "Issued",
    "Paid",
    "Pile",
    "Purse",
    "Shop",
    "Stocked",
    "Till",
    "Traded",
    "Worth",
    "can_afford",
    "coins",
    "count_of",
    "counted_noun",
    "errands",
    "for_sale",
    "gifts",
    "haggling",
    "is_open",
    "issue",
    "make_countable",
    "money",
    "offer",
    "pay",
    "piles_of",
    "pocket_money",
    "price",
    "sort_of",
    "spend",
    "spend_sort",
    "split",
    "stock_of",
    "trade",
    "transfer",
    "worth",
]
