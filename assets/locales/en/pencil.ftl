pencil = Pencil
pencil-erase = Erase
pencil-about = With the pencil, opening a cell marks it as maybe safe (a ring), and flagging it as maybe a mine (a dot).
