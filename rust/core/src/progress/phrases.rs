//! What a player is told about saves.

crate::phrases! { ALL:
    RESTORED = "save_restored": "A save was damaged, so the last good copy is used.",
    LOST = "save_lost": "A save was damaged and had no good copy. It has been set aside.",
    NEWER = "save_newer": "A save comes from a newer version of the game. It is kept as it is, and this version saves beside it.",
    UNREADABLE = "save_unreadable": "A save could not be read. It is kept as it is, and the game saves beside it.",
    UNWRITABLE = "save_unwritable": "The game cannot save. You can play on, and it will keep trying.",
}
