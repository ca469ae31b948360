"""The ground is dim and cool, so that whatever moves stands out against it."""

INK = "150f26"
SHADOW = "150f2666"
WHITE = "fffdf5"

DUST = ("2a2245", "342b53", "3d335f", "483d6e", "5a4d84", "7868a3")
DECK = ("1d2440", "283354", "303e62", "38486f", "485c87")
STEEL = ("1f2a47", "2f4166", "435d87", "6284ad", "93b5d1", "d3e8f0")
GOO = ("2e1740", "4a1d52", "632460", "86306f", "b84a86")

SUIT = ("6f7fae", "a9bbd9", "e3ecf5", WHITE)
CYAN = ("14587a", "1a8fa8", "2fd0d8", "93f7ec", WHITE)
PINK = ("6e1a58", "b02a72", "ec4a8b", "ff86a8", "ffc9cf")
AMBER = ("6b2638", "b3452f", "e8772e", "ffb23e", "ffe58a")
ACID = ("17504a", "24804f", "52bd4f", "aeea5c", "f1ffb5")
VIOLET = ("35205e", "573296", "824fd1", "b183f0", "e2c6ff")
RED = ("7a1738", "c42847", "f5485b", "ff8f86", "ffe0d4")
BONE = ("8a6a78", "cdb0a4", "fbecd2")
