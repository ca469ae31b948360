"""The game's colors. Ramps go from dark to light."""

INK = "1e1630"
CREAM = "fff4dc"
FUR = ("a8402f", "d9622f", "f58b3c", "ffb65e")
GOLD = ("a8562a", "e08f2e", "ffc93f", "ffe98a", "fffbe6")
FIRE = ("d8393c", "f5772f", "ffc93f", "fff4dc")
RED = ("6e1f3f", "a82a48", "e0454f", "ff8a7a")
TEAL = ("17505e", "1f8088", "35bdb0", "9af0d5")
WOOD = ("3f2433", "643a38", "93593f", "c4884f", "e6b673")
STEEL = ("353552", "585c7e", "8a92b0", "c6d0e0", "ffffff")
GRASS = ("1b3b41", "235c48", "3a874b", "76b84f", "c6e56b")
AUTUMN = ("4d2440", "8a3340", "c8533a", "f08a3c", "ffc562")
SOIL = ("2a1c31", "36233a", "4c2f40", "6b4145", "93604f")
ROCK = ("110f26", "191735", "27254f", "3a3b70", "565f9a")
MOSS = ("153a55", "17607a", "1f95a0", "45d1be", "b0ffe3")
CYAN = ("1c3f8a", "2478c4", "3cc0ea", "9af2ff", "ffffff")
PINK = ("4a2280", "8a35b0", "d557d0", "ff9fe6", "ffffff")
STONE = ("463a5e", "68557a", "9a7f8e", "cdad9f", "f5dfbd")
WATER = ("1d3263", "24508a", "3a7fb0", "8fd0d8", "fff4dc")
