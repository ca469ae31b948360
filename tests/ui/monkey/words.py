"""What the monkey types. No path here leads further than one folder up."""

NUMBERS = [
    "0", "-0", "1", "-1", "2", "3", "7", "16", "45", "100", "-250", "360", "0.5", "0,25", ".001",
    "1e-9", "1e-320", "4096", "65536", "1e6", "2147483648", "-2147483649", "1e15", "1e38", "1e308",
    "-1e308", "1e999", "nan", "inf", "1/0", "0/0", "32*3", "(1+2", "5%", "0x10", "--1", "",
]
FORMULAS = [
    "=", "=1+", "=owner.x", "=owner.", "=random(0, 9)", "=1/0", "=nobody", '="a" + 1', "=[1, 2]",
    "=((((1))))", '="', "=not true", "=sqrt(-1)",
]
TEXTS = [
    "", " ", "a", "Hero", "hero", "speed", "x", "owner", "true", "two words", " padded ", "9lives",
    "a/b", "../up", ".", "..", ".hidden", "a.b.json", "a#b", "a:b", "back\\slash", '"quoted"',
    "it's", "<b>&amp;", "<", "%s%n%d", "{score}", "{", "_under_", "*?", "CON", "#ff8800", "#12",
    "Größe", "日本語", "שלום", "🙂", "e\u0301", "long" * 20,
]
SEARCHES = ["a", "e", "o", "s", "t", "on", "se", "mo", "pl", "if", "li", "sp", "ge", "zzz"]

KEYS = [
    "Return", "Escape", "Tab", "shift+Tab", "space", "Delete", "BackSpace", "Left", "Right", "Up",
    "Down", "shift+Left", "shift+Down", "ctrl+Right", "Home", "End", "Page_Up", "Page_Down", "F2",
    "Menu", "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+v", "ctrl+d", "ctrl+z", "ctrl+y",
]
# Pressed with the mouse button still down.
INTERRUPTIONS = [
    "Escape", "ctrl+z", "ctrl+y", "Delete", "ctrl+s", "ctrl+d", "ctrl+x", "ctrl+v", "ctrl+a", "F5",
    "ctrl+r", "shift+F5", "ctrl+Page_Down", "ctrl+w", "ctrl+g", "Left", "e", "b", "Tab",
]
GAME_KEYS = ["Left", "Right", "Up", "Down", "space", "Return", "Escape", "x"]
