"""A picture for each kind of event, to go on its badge."""

EMBLEMS = {
    "race": """
        FWW##WW##WW
        FWW##WW##WW
        F##WW##WW##
        F##WW##WW##
        FWW##WW##WW
        FWW##WW##WW
        F..........
        F..........
        F..........
        F..........
    """,
    "arena": """
        ....YG.....
        ..YGGGGg...
        WWWWWWWWWWW
        .W4444444W.
        .WWWWWWWWW.
        .WWWWWWWWW.
        ..WWWWWWW..
        ..##...##..
        .#44#.#44#.
        ..##...##..
    """,
    "duel": """
        WW.......WW
        WWW.....WWW
        .WWW...WWW.
        ..WWW.WWW..
        ...WW4WW...
        ....4WW....
        .G.WW4WW.G.
        ..GW...WG..
        .GGG...GGG.
        GG..G.G..GG
        G.........G
    """,
    "hunt": """
        .....W.....
        ...WWWWW...
        ..W..W..W..
        .W.......W.
        .W...Y...W.
        WWW.YYY.WWW
        .W...Y...W.
        .W.......W.
        ..W..W..W..
        ...WWWWW...
        .....W.....
    """,
    "survival": """
        WWWWWWWWW
        .W.....W.
        .WGGGGGW.
        ..WGGGW..
        ...WGW...
        ...WGW...
        ..W.G.W..
        .W..G..W.
        .W.GGG.W.
        .WGGGGGW.
        WWWWWWWWW
    """,
    "team_up": """
        ..WW.....YY..
        .WWWW...YYYY.
        .WWWW...YYYY.
        ..WW.....YY..
        .............
        .WWWW...YYYY.
        WWWWWW.YYYYYY
        WWWWWW.YYYYYY
        WWWWWW.YYYYYY
    """,
    "puzzle": """
        ...WWW.....
        ...WWW.....
        ....W......
        WWWWWWWW...
        WWWWWWWW...
        W.WWWWWW.WW
        ...WWWWWWWW
        W.WWWWWW.WW
        WWWWWWWW...
        WWWWWWWW...
    """,
    "showdown": """
        Y.....Y.....Y
        YG...YGG...Gg
        YGG..YGG..GGg
        YGGGYGGGGGGGg
        YGGGGGWGGGGGg
        .YGGGWWWGGGg.
        .YGGGGWGGGGg.
        .ggggggggggo.
        .YGGGGGGGGGg.
    """,
}
