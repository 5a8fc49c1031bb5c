pencil = 铅笔
pencil-erase = 擦除
pencil-about = 拿着铅笔时，翻开会记下“也许安全”（圆圈），插旗会记下“也许是雷”（圆点）。
