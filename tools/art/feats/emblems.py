"""What is on each medal. A grid's rows are parted by spaces, and it leaves out the outline."""

from tools.art.palette import BLUE, GREEN, PURPLE, RED, TEAL

SHOVES = {
    "shove": """
        .......S.S.. .....S.S.S.S .....S.S.S.S WWW..SSSSSSs .....SSSSSSs ..S..SSSSSSs
        ..SSSSSSSSs. ...SSSSSSSs. W....SSSSs.. WWW..BBBBb.. .....BBBbb..
    """,
    "parry": """
        ...W........ ..WW........ .WWWWWWWW... WWWWWWWWWL.. .WWLLLLLWWL. ..WL.....WL.
        ...L.....WL. ........WWL. ..WWWWWWWL.. ..LLLLLLL...
    """,
    "feint": """
        W..........4 WWWW....WW44 WWWWWWWWWW44 W###WWWW###4 WW###WW###44 WWWWWWWWWW44
        .WWWWW.WW44. ..WW4...44.. G..........g G..........g
    """,
    "sucker_punch": """
        .........Y.. ..pppRR..YY. .pWppRRRR..Y .ppRRRRRRr.. .pRRRRRRRr.Y .RRRRRRRRr..
        pRrRRRRRrr.. RRrRRRRrr... .rrrrrrr.... ..WWWW44.... ..WWW444....
    """,
    "edge": """
        ...WWWW..... ..W....WW... ........W... ......WWWWW. FFFFF..WWW.. fffffE..W...
        fEffEE...... EEEEe....... EEeE..L..L.. Eeee.LBLLBLB eee..BbBBbBb
    """,
    "feed": """
        ...FFFff.... .FFFFffffE.. .FFFfffffEE. FF##fff##EE. FffY#f#YfEEe ffffffffEEEe
        ff#W#W#W#EEe .f#######Ee. .EE#W#W#Eee. ..EEEEEeee.. ....eeee....
    """,
}
WEAPONS = {
    "double": """
        ......YYYY.. .....YG..YG. .........YG. W...W...YG.. WW.WW..YG... .WWW..YG....
        WW.WW.YG.... W...W.YYYYG. ......GGGGg.
    """,
    "convert": """
        ....W....... ...WWW...... ..WWWWW..... ....W.WWWW43 .4..W.WLLBb3 .4..W.WLLBb3
        .4....4LBBb3 GGG...4BBbb2 .e.....4Bb2. .e......32..
    """,
    "block": """
        WWWWWWW44443 WpppRWRRRrr3 WpRRRWRRRrr3 WWWWW4444433 WpR4pRRR4Rr3 4RR4RRRr3rr2
        .4444443332. .4RRRR3Rrr2. ..4RRr3rr2.. ...443322... .....32.....
    """,
    "trade": """
        ...l....... ..lVV...... .lVVVV.pRr. lVVVVvvpRr. ..lVv..pRr. ..lVv..pRr.
        ..lVv..pRr. ..lVvppRRRr ..lVv.pRRr. .......Rr..
    """,
    "trap": """
        .....W...... .W...W4...W. .W4..W4..W4. .W4.WW43.W4. WW43W443WW43 W443W433W433
        333333333332 GG##GG##GG## G##GG##GG##G
    """,
    "duel": """
        WW........WW W4W......W43 .W4W....W43. ..W4W..W43.. ...W4WW43... ....W443....
        .G..W443..G. ..GW43.43G.. ..eG....Ge.. .ee.G..G.ee. Ge........eG
    """,
}
RUNNING = {
    "slipstream": """
        .......WW... .........W.. WWWWWWWWW... ............ ..LLLLLLLLL. ...........L
        LLLLLL...LL. ......B..... ....BB......
    """,
    "stride": """
        ....ll.... ..llVVll.. llVVvvVVll VVv....vVV ....ll.... ..llVVll..
        llVVvvVVll VVv....vVV ....WW.... ..WWllWW..
    """,
    "clean": """
        ..........Y. .ppp...pRYWY pWWpR.pRRRY. pWpRRRRRRRr. ppRRRRRRRRr. .RRRRRRRRr..
        ..RRRRRRr... ...RRRRr.... ....RRr..... .....r......
    """,
    "rush": """
        WW.......... WWWW.GGGg... .4WWWYGGg... WW4WWYGGg... .W44WGGGg... ...44GGGGg..
        ....YGGGGGYg ....GGGGGGGg ....WWWW4443
    """,
    "super_rush": """
        .....YYYG. ....YWYG.. ...YWYG... ..YWYG.... .YYYYYYGg. .GGGYYGg..
        ....YGg... ...YGg.... ..YGg..... ..Gg...... .g........
    """,
    "ride": """
        .....WW..... ...YYYYGG... ..YLLYLLBg.. ..YLBGLBbg.. YYYYYYGGGGGg W#W#W#W#W#4Y
        GGGGGGGGGggg .242....242. .222....222.
    """,
}
OTHERS = {
    "belt": """
        ....eeee.... ....e..e.... .FFfFFfffEE. .FfEffffEEe. .ffEfGGfEEe. .EEeEEEEeee.
        ............ .4444444443. 4G#G#G#G#G#3 .3333333332.
    """,
    "gate": """
        ..YYG....... .YG.Gg...... YG...GYYYYYG YG...GGGGGGg .GG.Gg..G.Gg ..Ggg...g.g.
    """,
    "haunt": """
        ...WWWW... .WWWWWWW4. .WWWWWWW4. WW##WW##44 WW##WW##44 WWWWWWWW44
        WWWW##WW43 WWWW##W443 WWWWWW4443 W4.W44.433 W...4...3.
    """,
    "revenge": """
        ..WWWWWW4.. .WWWWWWW44. WWWWWWWWW43 W###WW###43 W#R#WW#R#43 WW##WW##443
        .WWWW#WW43. ..WWWWW43.. ..W#W#4#3.. ...W44433..
    """,
    "orders": """
        FFFFFFFffE .LWWWWWWL. .LYYYYYGL. ..LYYYGL.. ...LYGL... ....GL....
        ...L.GL... ..L..G.L.. .L.YYGG.L. .LYYYGGgL. FFFFFFFffE
    """,
    "team": """
        .......SSS.. ..SSS.SSSSs. .SSSSsS#S#s. .S#S#sSSSSs. .SSSSs.sss.. ..sss.pRRRr.
        .LBBBbpRRRRr LBBBBBbRRRrr LBBBBbbRRrrr
    """,
}
MILESTONES = {
    "stars": """
        .....Y..... ....YYG.... ....YWG.... YYYYYWYGGGg .YYYWYYGGg. ..YYYYGGg..
        ..YYGGGGg.. .YYGGgGGgg. .YGg...ggg. .g.......g.
    """,
    "wins": """
        Y....Y....G YY..YWG..GG YYY.YYG.GGg YYYYYYGGGGg YYRYYBGGRGg YYYYYGGGGgg
        ggggggggggo
    """,
    "streak": """
        ....p..... ....pR.... ...ppR..R. .p.pRRR.R. .ppRRgRRRr pRRRgGgRRr
        pRRgGYGgRr RRgGYYYGRr .RgGYWYgr. ..rgYYGr..
    """,
    "points": """
        ..YYYYGGg.. YYYWYYGGggg Y.YWYYGGg.g Y.YYYYGGg.g .YYYYGGggg. ...YGGgg...
        ....GGg.... .....G..... ...YGGgg... ..EEEEeee..
    """,
    "trial_medals": """
        ....GGG.... .....4...G. ...WWW44G.. ..WWW#W44.. .WWWW#WW43. .WWWW#WW43.
        .WWWWRR#43. .WWWWWW443. ..WWWW443.. ...44433...
    """,
}
FAMILIES = (
    (RED[:2], SHOVES),
    (BLUE[:2], WEAPONS),
    (GREEN[:2], RUNNING),
    (PURPLE[:2], OTHERS),
    (TEAL[:2], MILESTONES),
)
"""Each with the two colours of its medals' field."""
