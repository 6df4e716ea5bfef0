### Simplified Chinese, model-translated from English.
### The player is 你. Latin letters and digits are set off from Chinese by a space. The name of a player is not, as it is usually Chinese.
###
### 21 With Primes = 质数 21 点
### Sea Battle = 海战棋
### Battleboats = 猎艇行动
### Challenge = 挑战赛
### daily challenge, daily deal = 每日挑战, 每日牌局
### dealt hands = 随机手牌
### The Officers = 军官擂台
### Easy, Normal, Hard, Impossible = 简单, 普通, 困难, 无敌
### tile, hand = 牌, 手牌
### value, points = 点数, 分
### total, target = 总点数, 目标
### bust = 爆牌
### round, game = 局, 场 or 对局
### table (against an officer) = 桌
### mark, to fire = 印记, 触发
### Rising, Falling, Echo = 涨潮, 落潮, 回声
### Prime, Anchor, Lifebuoy = 质数, 船锚, 救生圈
### lay it out = 推演
### campaign, rank = 征程, 阶
### lantern = 船灯
### sea chest = 水手箱
### hint, undo = 提示, 悔牌
### review, coach = 复盘, 教练
### puzzle = 残局
### practice = 练习
### records, ranking = 战绩, 排行榜
### streak = 连胜
### commendation = 嘉奖
### saved game = 存档
### fleet, ship, boat = 舰队, 舰, 艇
### square = 格
### shot, turn, salvo = 发, 回合, 齐射
### hit, miss, sink = 命中, 未中, 击沉
### wreck = 残骸
### power = 道具
### missile, drone, coordinates = 导弹, 无人机, 定位
### room, code = 房间, 房间码
### curtain = 幕布

## Words that many screens use

wardroom = Wardroom
back = 返回
close = 关闭
done = 完成
next = 下一步
menu = 菜单
review = 复盘
hint = 提示
undo = 悔牌
settings = 设置
shots = { $count } 发
turns = { $count } 回合

## Lists, numbers and dates

list-comma = { $first }、{ $second }
list-and = { $first } 和 { $second }
list-or = { $first } 或 { $second }
list-sentences = { $first }{ $second }
percent = { $number }%
decimal = { $whole }.{ $fraction }
thousands = { $high },{ $low }
date = { $year } 年 { $month } { $day } 日
day = { $month } { $day } 日
date-and-time = { $date } { $time }
month = { $number ->
    [1] 1 月
    [2] 2 月
    [3] 3 月
    [4] 4 月
    [5] 5 月
    [6] 6 月
    [7] 7 月
    [8] 8 月
    [9] 9 月
    [10] 10 月
    [11] 11 月
   *[12] 12 月
}

## Names

level-easy = 简单
level-normal = 普通
level-hard = 困难
level-impossible = 无敌
kind-primes = 质数 21 点
kind-dealt = 随机手牌
kind-daily-deal = 每日牌局
kind-officers = 军官擂台
kind-primes-for-two = 双人质数 21 点
kind-sea-battle = 海战棋
kind-battle-for-two = 双人海战棋
kind-challenge = 挑战赛
kind-daily = 每日挑战
kind-boats-standard = 标准猎艇行动
kind-boats-expert = 专家猎艇行动
game-against = { $game }（{ $level }）
game-against-friend = { $game }，对手{ $friend }
rule-set-wardroom = Wardroom
rule-set-classic = 经典
rule-set-russian = 俄式
rule-set-salvo = 齐射
boats-standard = 标准
boats-expert = 专家
power-missile = 导弹
power-drone = 无人机
power-coordinates = 定位
name-player = 玩家
name-player-numbered = 玩家 { $number }
name-computer = 电脑
name-house = 庄家
ship-carrier = 航空母舰
ship-boxed-carrier = 航母
ship-battleship = 战列舰
ship-cruiser = 巡洋舰
ship-destroyer = 驱逐舰
ship-submarine = 潜艇
ship-launch = 快艇
ship-boat = { $length ->
    [2] 两格艇
    [3] 三格艇
    [4] 四格艇
    [5] 五格艇
   *[other] { $length } 格艇
}
line-row = 第 { $number } 行
line-column = 第 { $number } 列

## The marks

mark-rising = 涨潮
mark-falling = 落潮
mark-echo = 回声
mark-prime = 质数
mark-anchor = 船锚
mark-lifebuoy = 救生圈
mark-rising-explained = 涨潮：比上一张牌大时，加 { $bonus } 分。
mark-falling-explained = 落潮：比上一张牌小时，加 { $bonus } 分。
mark-echo-explained = 回声：与上一张牌点数相同时，加 { $bonus } 分。
mark-prime-explained = 质数：把总点数凑成质数时，加 { $bonus } 分。
mark-anchor-explained = 船锚：正中目标或只差 1、2 点时，加 { $bonus } 分。
mark-lifebuoy-explained = 救生圈：即使爆牌也照常得分。
tile-plain = { $value }（{ $points } 分）
tile-marked = { $value }（{ $points } 分，{ $mark }）

## The officers, and the habit on each one's card

officer-cook = 厨娘
officer-bosun = 水手长
officer-purser = 军需官
officer-gunner = 枪炮长
officer-surgeon = 军医
officer-navigator = 航海长
officer-captain = 舰长
officer-admiral = 上将
officer-habit-most-points = 总是挑得分最高的牌。
officer-habit-biggest = 总是出最大的牌。
officer-habit-five-first = 先把 5 出掉，再出最小的牌。
officer-habit-higher = 出刚好比你大的牌，没有就出最小的。
officer-habit-copies = 跟你出一样的牌，没有就出最小的。
officer-habit-makes-prime = 把总点数凑成质数，不行就出最大的。
officer-habit-looks-ahead = 能往后算四步。
officer-habit-perfect = 出牌无懈可击。

## The officers' voices. $line is an occasion, and which of its three lines is wanted.

voice-cook = { $line ->
   *[greeting-1] 快坐，{ $name }，乖孩子。都还热乎着呢。
    [greeting-2] 擦擦手，{ $name }。先打牌，再吃点心！
    [greeting-3] 进来呀，宝贝！我可专挑最大的那块。
    [own-mark-1] 哟，多浇一勺汁！
    [own-mark-2] 再添点儿浇头！
    [own-mark-3] 我再来一碗喽！
    [your-mark-1] 哟，这味儿调得好。
    [your-mark-2] 谁给你的秘方？
    [your-mark-3] 这一勺可真实在！
    [own-bust-1] 哎呀，溢锅啦！
    [own-bust-2] 老天，洒了一灶台！
    [own-bust-3] 多舀了一勺！
    [your-bust-1] 看着点锅呀，孩子！
    [your-bust-2] 锅盖都顶飞啦！
    [your-bust-3] 漫出来啦，宝贝！
    [outwitted-1] 我真是眼大肚子小！
    [outwitted-2] 故意摆那儿馋我的吧？
    [outwitted-3] 见了大块的，我就管不住嘴。
    [won-1] 没事儿，孩子。吃个包子，再来。
    [won-2] 这份归我啦，宝贝。锅里还有呢。
    [won-3] 就差点火候，{ $name }。再焖五分钟。
    [lost-1] 吃得盘光碗净！带点儿路上吃吧。
    [lost-2] 火候正好，{ $name }。想要什么自己拿。
    [lost-3] 哎，叫你一锅端了！找水手长去吧。
    [tied-1] 一人一半，谁也吃不饱！再来？
    [tied-2] 这一刀正好切在当中，孩子。
    [tied-3] 两碗一样多。我再去烧壶水。
}
voice-bosun = { $line ->
   *[greeting-1] 打起精神，{ $name }！要我说，重的先上！
    [greeting-2] 全体集合！说的就是你，{ $name }！
    [greeting-3] 上了我的桌，不许偷懒！坐！
    [own-mark-1] 嘿哟！再加把劲！
    [own-mark-2] 缆绳就得这么拉！
    [own-mark-3] 拴牢了！
    [your-mark-1] 干得利索，水兵！
    [your-mark-2] 这绳结谁教你的？
    [your-mark-3] 这一把拉得才像样！
    [own-bust-1] 该死！缆绳断了！
    [own-bust-2] 全掉海里了！
    [own-bust-3] 底下的闪开！
    [your-bust-1] 停！过头了！
    [your-bust-2] 翻出船舷喽！
    [your-bust-3] 快住手！
    [outwitted-1] 拿我的绳子捆我！
    [outwitted-2] 我把自己缠住了？
    [outwitted-3] 小鬼，是你下的套！
    [won-1] 起来，{ $name }！鼓足劲，再来！
    [won-2] 松松垮垮！你不止这点本事！
    [won-3] 这桌归我！盘好缆绳再来！
    [lost-1] 干净利落，{ $name }！随你挑！
    [lost-2] 哈！你还真是块当水兵的料！
    [lost-3] 拉不过你！我亲自吹哨送你！
    [tied-1] 不相上下！谁也别想回舱！
    [tied-2] 谁都寸步不让！再来！
    [tied-3] 要拔河是吧？给我拉紧了！
}
voice-purser = { $line ->
   *[greeting-1] 晚上好，{ $name }。你的账户已经开好了。
    [greeting-2] 请坐。座位费四便士。
    [greeting-3] 我欠账从不过夜，{ $name }。你呢？
    [own-mark-1] 自然，连本带利。
    [own-mark-2] 一点微薄的红利。
    [own-mark-3] 这笔记作盈利。
    [your-mark-1] 想必你留了收据。
    [your-mark-2] 一笔预算外开支。
    [your-mark-3] 这笔账得查一查。
    [own-bust-1] 透支了。有失体面。
    [own-bust-2] 这笔只好注销。
    [own-bust-3] 很遗憾，超支了。
    [your-bust-1] 你已超出额度。
    [your-bust-2] 此账户现已关闭。
    [your-bust-3] 看来是透支了。
    [outwitted-1] 看来谨慎也有成本。
    [outwitted-2] 你翻过我的账本。
    [outwitted-3] 手续齐全，就是亏了。
    [won-1] 结余归我。本处可以赊账。
    [won-2] 略有亏空，{ $name }。要不要续借？
    [won-3] 账已结清，多谢。欢迎再来。
    [lost-1] 我核了两遍。在这儿签字领牌。
    [lost-2] 账本不会说谎，{ $name }。唉。
    [lost-3] 我欠你一笔，很不自在。挑吧。
    [tied-1] 收支相抵。很美，可惜没有结论。
    [tied-2] 分文不差。再来一次。
    [tied-3] 两不相欠。重新开账。
}
voice-gunner = { $line ->
   *[greeting-1] 抬高炮口，{ $name }！一炮更比一炮高！
    [greeting-2] 大点声，{ $name }！打牌是吧？好极了！
    [greeting-3] 把牌推上炮位！捂好耳朵！
    [own-mark-1] 轰！正中目标！
    [own-mark-2] 一炮双响！
    [own-mark-3] 听见那声响没？
    [your-mark-1] 嚯！还击了！
    [your-mark-2] 这炮给我梳了个中分！
    [your-mark-3] 好炮法！
    [own-bust-1] 见鬼，打远了！
    [own-bust-2] 火药装多了！
    [own-bust-3] 从桅顶飞过去了！
    [your-bust-1] 远了！进海里了！
    [your-bust-2] 扑通！过头啦！
    [your-bust-3] 你炸膛啦！
    [outwitted-1] 引我开火是吧？
    [outwitted-2] 好家伙，钻我死角！
    [outwitted-3] 叫自己的火药崩了！
    [won-1] 停火！擦炮装弹，{ $name }！
    [won-2] 这桌归我！不过你越打越准了！
    [won-3] 桅杆断喽！补好船，掉头再来！
    [lost-1] 我降旗！战利品拿去！
    [lost-2] 正中弹药库！漂亮，{ $name }！
    [lost-3] 火力不如你！耳朵还嗡嗡响呢！
    [tied-1] 一炮还一炮！装弹！
    [tied-2] 光冒烟，不沉船！再来！
    [tied-3] 平局？啥？平局？再搬火药来！
}
voice-surgeon = { $line ->
   *[greeting-1] 请坐，{ $name }。不会太疼的。
    [greeting-2] 啊，下一位病人。把手伸出来，牌也是。
    [greeting-3] 我主张以毒攻毒，{ $name }。正常呼吸。
    [own-mark-1] 一个小切口。
    [own-mark-2] 可能有点刺痛。
    [own-mark-3] 正合处方。
    [your-mark-1] 嗯。反射正常。
    [your-mark-2] 有痛感。有意思。
    [your-mark-3] 意料之外的症状。
    [own-bust-1] 剂量过大了。
    [own-bust-2] 啊。并发症。
    [own-bust-3] 这例就不写进病历了。
    [your-bust-1] 典型的过量病例。
    [your-bust-2] 这下要淤青了。
    [your-bust-3] 没遵医嘱吧。
    [outwitted-1] 你倒把我确诊了。
    [outwitted-2] 恐怕是老毛病了。
    [outwitted-3] 药没错，病人错了。
    [won-1] 不致命，{ $name }。歇一歇再试。
    [won-2] 预后良好，只是结果不佳。
    [won-3] 服两张牌，随即复诊。
    [lost-1] 刀法利落，{ $name }。我几乎没感觉。
    [lost-2] 我宣布本人抢救无效。取个标本吧。
    [lost-3] 了不起。你可以出院了。
    [tied-1] 病情没有变化。照原方再来一剂。
    [tied-2] 情况稳定。真无趣。
    [tied-3] 无法确诊。建议复查。
}
voice-navigator = { $line ->
   *[greeting-1] 嗯？哦，{ $name }。我正数星星呢。
    [greeting-2] 每个数都是一处远方，{ $name }。启程吗？
    [greeting-3] 我靠质数导航，{ $name }。它们从不挪动。
    [own-mark-1] 正是星星指的地方。
    [own-mark-2] 好一阵顺风。
    [own-mark-3] 和我推算的一样。
    [your-mark-1] 哦，多美的航向。
    [your-mark-2] 我的海图上可没有这个。
    [your-mark-3] 你找到洋流了。
    [own-bust-1] 啊。那好像是陆地。
    [own-bust-2] 驶出海图了。
    [own-bust-3] 谁把礁石放那儿的？
    [your-bust-1] 你驶过港口了。
    [your-bust-2] 再往前就是海怪了。
    [your-bust-3] 我看是搁浅了。
    [outwitted-1] 你挪了我的灯塔。
    [outwitted-2] 航向没错，港口错了。
    [outwitted-3] 我跟着星星触了礁。
    [won-1] 偏了一度，{ $name }。再测一次星吧。
    [won-2] 我先进港了。潮水总会转向的。
    [won-3] 绕点路罢了。星星会等你的。
    [lost-1] 你找到了一条我从未画过的航道。
    [lost-2] 靠岸了，{ $name }。我要以你命名一处海角。
    [lost-3] 迷航了，可这一路真美。
    [tied-1] 恰在同一纬度。真难得。
    [tied-2] 我们兜了一个圈。再来一次？
    [tied-3] 平潮了。等潮水再起吧。
}
voice-captain = { $line ->
   *[greeting-1] 稍息，{ $name }。听说你表现不错。
    [greeting-2] 连胜我六名军官，{ $name }。让我见识一下。
    [greeting-3] 我凡事看得远，{ $name }。建议你也如此。
    [own-mark-1] 按计划进行。
    [own-mark-2] 依令行事。
    [own-mark-3] 超额完成任务。
    [your-mark-1] 已记入航海日志。
    [your-mark-2] 很好。继续。
    [your-mark-3] 有主动性。
    [own-bust-1] 我负全责。
    [own-bust-2] 是我的决定。记下。
    [own-bust-3] 到此为止。
    [your-bust-1] 但愿你是有意的。
    [your-bust-2] 越线了，水兵。
    [your-bust-3] 大胆的命令。
    [outwitted-1] 你比我看得远。
    [outwitted-2] 这在我的视野之外。
    [outwitted-3] 让你抄了后路。嗯。
    [won-1] 还不够，{ $name }。整队后再来报到。
    [won-2] 计划周全，只差一张牌。
    [won-3] 我也丢过船。再来。
    [lost-1] 佩剑归你，{ $name }。上将要见你。
    [lost-2] 打得好。我会在战报里为你请功。
    [lost-3] 本舰归你了。选一件战利品吧。
    [tied-1] 平分秋色。胜负未定。
    [tied-2] 互不相让。各就各位。
    [tied-3] 僵持不下。再次交战。
}
voice-admiral = { $line ->
   *[greeting-1] 你就是{ $name }。我等你多时了。
    [greeting-2] 我在这张桌旁坐了五十年，孩子。开始吧。
    [greeting-3] 我从不失手，{ $name }。带副好牌来。
    [own-mark-1] 理所当然。
    [own-mark-2] 这招我教过舰长。
    [own-mark-3] 军衔自有它的好处。
    [your-mark-1] 啊。有点灵气。
    [your-mark-2] 换了我也这么出。
    [your-mark-3] 这张牌挑得好。
    [own-bust-1] 自沉，自有用意。
    [own-bust-2] 可以了。
    [own-bust-3] 我看够了。
    [your-bust-1] 要破釜沉舟？
    [your-bust-2] 我年轻时也这么干过。
    [your-bust-3] 哦。你要收场了。
    [outwitted-1] 上策也有代价。
    [outwitted-2] 你不给我留余地啊，孩子。
    [outwitted-3] 原来你是这个打算。
    [won-1] 差一点，{ $name }。我当年试了十一次。
    [won-2] 今晚舰队还归我。改日再来。
    [won-3] 不丢人。回去翻翻你的箱子。
    [lost-1] 终于。坐我的位子吧，{ $name }。它是你的了。
    [lost-2] 这一刻我等了五十年。谢谢你。
    [lost-3] 我降下将旗，心甘情愿。
    [tied-1] 与我战平？没几个人做得到。再来。
    [tied-2] 平局。我倒来了兴致。
    [tied-3] 两面旗都没降。再来一次。
}

## Steps of a campaign that the rules refuse

misstep-no-campaign = 只有征程中才有牌桌和奖励。
misstep-no-table = 下一桌还没有军官入座。
misstep-choosing = 这一桌还有一局没发牌。
misstep-playing = 本局正在进行。
misstep-reward = 请先选择奖励。
misstep-over = 征程已经结束。
misstep-not-in-chest = 水手箱里没有 { $tile }。
misstep-other-table = 目标和军官的手牌必须与这一桌一致。
misstep-no-such-reward = 奖励只能是军官的一张牌，或把其印记移到箱中没有印记的牌上。

## Moves that the rules refuse

illegal-other-game = 这一步属于另一种游戏。
illegal-resigning = 只有进行中的双方对局才能认输，征程不能认输。
illegal-not-your-turn = 现在轮到对方。
illegal-round-over = 本局已经结束。
illegal-played = { $tile } 已经出过了。请选 { $hand }。
illegal-no-tile = 没有 { $value } 这张牌。请选 { $hand }。
illegal-round-unfinished = 上一局还没结束：总点数只有 { $total }。
illegal-extra-round = 对局已在第 { $last } 局结束。
illegal-starter = 双方轮流先手。
illegal-game-over = 对局已经结束。
illegal-used-up = { $power }已经用完。
illegal-off-board = { $square } 在棋盘之外。
illegal-tried = { $square } 已经打过了。请另选一格。
illegal-clear = { $square } 紧挨残骸，不会有舰。请另选一格。
illegal-aimed-twice = 齐射两次瞄准了 { $square }。每发要各打一格。
illegal-salvo-size = 本轮齐射应为 { $due } 发，而不是 { $aimed } 发。
illegal-no-salvos = 这套规则没有齐射。
illegal-salvos-only = 这套规则下每回合都是齐射。
illegal-no-line = 没有{ $line }。
illegal-nothing-to-show = 未沉的艇都已标出。
no-undo-nothing = 本局你没有可收回的牌。
no-undo-at-sea = 海战不能悔棋。
no-undo-in-campaign = 军官的牌桌上不能悔牌。
no-undo-game-over = 对局已结束，结果不再更改。可以在复盘中重试某一步。

## Entries that are refused

bad-level = 难度有 {"easy"}、{"normal"}、{"hard"} 和 {"impossible"}。
bad-seed = 种子是 0 到 { $most } 的整数。
bad-length = 一场有 { $least } 到 { $most } 局。
bad-rank = 请选第 { $least } 到 { $most } 阶。
bad-hand-value = 没有点数为 { $value } 的牌。点数可以是 { $values }。
bad-hand-points = 一张牌值 { $least } 到 { $most } 分，不能是 { $points } 分。
bad-hand-count = 一手牌有 { $size } 张，而不是 { $count } 张。
bad-hand-repeated = 五张手牌的点数须各不相同，这手牌有两张 { $value }。
bad-hand-no-five = 手牌里必须有一张 5。
bad-target = 目标是 { $least } 到 { $most } 之间的数。
bad-name-length = 名字须为 3 到 10 个字符，这个有 { $count } 个。
bad-name-huge = 名字须为 3 到 10 个字符，这个太长了。
bad-name-control = 名字须为 3 到 10 个字符，且不含控制字符或不可见字符。
bad-square = 格子用列字母加行号表示，如 {"E5"}。
bad-pair = 格子用两个 0 到 { $last } 的数表示，如 (2,3)。
bad-pair-off-board = ({ $x },{ $y }) 在棋盘之外：{"x"} 和 {"y"} 的范围是 0 到 { $last }。
bad-salvo = 齐射最多 { $most } 发。
bad-ship = 舰用两端的格子表示，如 {"A1-C1"}。
bad-ship-diagonal = { $ship } 既不是横放也不是竖放。
bad-move = 请输入格子，如 (2,3)，或 {"missile"} (2,3)、{"drone r"} 2、{"drone c"} 2、{"coordinates"}。
bad-drone-direction = 无人机用 {"r"} 表示行、{"c"} 表示列，再加一个 0 到 { $last } 的数。
bad-drone-line = 无人机的行号或列号是 0 到 { $last } 的数。
bad-fleet-no-such-class = 舰的长度为 1 到 6 格，不能是 { $length } 格。
bad-fleet-empty = 舰队至少要有一艘舰，长 1 到 6 格。
bad-fleet-no-room = 这支舰队无法互不相邻地摆下。请减少一艘，或允许相邻。
bad-fleet-too-many = 一支舰队可有 0 到 { $most } 艘{ $ship }。
bad-lengths-player = 玩家各舰的长度必须是 { $lengths }。
bad-lengths-computer = 对手各舰的长度必须是 { $lengths }。
bad-layout-off-board = { $ship } 超出了棋盘。
bad-layout-touch = { $ship } 与 { $other } 相邻，这套规则不允许相邻。
bad-layout-overlap = { $ship } 与 { $other } 重叠。

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = 对局设置不合规则。{ $rule }
illegal-round = 第 { $round } 局不合规则。{ $rule }
illegal-round-move = 第 { $round } 局第 { $number } 步不合规则。{ $rule }
illegal-table = 第 { $table } 桌不合规则。{ $rule }
illegal-resignation = 认输不合规则。{ $rule }
illegal-move = 第 { $number } 步不合规则。{ $rule }
document-too-large = 文件超过了 1 MiB 的上限
document-newer = 文件使用格式 { $format }，来自更新版本的 Wardroom
document-empty = 文件是空的
document-damaged = 文件不完整或已损坏
document-is-export = 这是含多场对局的导出文件，不是单场对局，请用“导入”
document-no-such-seat = 座位只能是 0 或 1
document-solo-in-format-2 = 挑战赛和猎艇行动应使用格式 1，而不是 2
document-launch-in-format-1 = 其中有一格长的舰，需要格式 2
document-cut-short = 文件不完整（{ $detail }）
document-not-json = 文件不是有效的 JSON（{ $detail }）
document-bad-field = 字段 `{ $path }` 有误：{ $detail }
document-missing-field = 缺少字段 `{ $field }`
document-no-format = 文件不是含有 "{"format"}": { $expected } 的 JSON 对象

## Requests that the game refuses

refusal-no-such-entry = 请选 1、2、3 或 4。{"P"} 是残局，{"R"} 是战绩。
refusal-no-layout = 找不到能摆下这支舰队的办法。
refusal-ships-touch = 有两艘舰相邻。请隔开一格，斜角也算。
refusal-same-name = 这是你自己的名字，给朋友另起一个吧。
refusal-not-for-two = 双人可以玩经典、随机手牌或海战棋。
refusal-no-hints-for-two = 双人对局没有提示。
refusal-not-connected = 未连接到服务器。
refusal-move-on-its-way = 你的上一步还在发送中。
refusal-no-undo-online = 联机时不能反悔。
refusal-no-randomness = 系统未提供随机数，无法保障座位安全。
address-no-code = 房间码是六个字母。
address-no-server = 这不是服务器地址。地址形如 https://example.org 或 192.168.1.20:2121。
address-not-http = 服务器地址以 http:// 或 https:// 开头。
address-no-link = 这不是房间链接。链接形如 https://example.org/room/KRTBHE。
address-too-long = 地址最多 { $most } 个字符。
message-other-protocol = 该消息使用协议 { $other }，而本版本使用协议 { $version }。
message-malformed = 无法读取消息：{ $detail }
view-bad-setup = 服务器描述了一种 Wardroom 没有的游戏。
view-bad-seats = 服务器给出的座位信息有误。
view-bad-moves = 服务器发来了不合规则的一步。
view-bad-results = 服务器发来了任何舰队都不可能产生的结果。
view-bad-fleet = 服务器发来了不合规则的舰队。
view-bad-phase = 服务器发来的回合与已走的步数不符。
socket-unreachable = 无法连接服务器。
socket-unreachable-because = 无法连接服务器：{ $detail }。
socket-too-many = 你的地址连接服务器过于频繁，请稍后再试。
socket-server-down = 服务器暂停服务（状态码 { $status }）。
socket-declined = 该地址上的不是 Wardroom 服务器（状态码 { $status }）。
socket-insecure = 本页使用 https，浏览器不允许它连接 http 服务器。请改为打开该服务器自己的网页。
socket-silent = 服务器没有响应。
socket-dropped = 连接已断开。
socket-frame-too-long = 服务器发来的消息过长。
code-room-taken = 这个房间码已被占用。
code-no-such-room = 没有这个房间。请核对字母，或向朋友要个新链接。
code-room-full = 这个房间已有两名玩家。
code-bad-token = 服务器无法识别这个座位。
code-not-your-turn = 还没轮到你。
code-stale = 走这一步之后，局面已经变了。
code-protocol = 服务器的 Wardroom 版本与本版本不兼容。
code-too-fast = 你的请求过于频繁，请稍等再试。
code-server-full = 服务器无法再开新房间，请稍后再试。
code-storage = 服务器未能保存，一切保持原样。请稍后再试。
code-replaced = 这场对局已在别处打开。
code-room-closed = 房间已关闭。
code-other = 服务器拒绝了请求。
server-refused = 服务器拒绝了请求：{ $message }
server-unreadable = 服务器发来的不是 Wardroom 的内容。{ $cause }
refusal-ships-overlap = 舰可以相邻，但不能重叠。请移动标出的舰。
refusal-ships-unplaced = 还有 { $count } 艘舰没有布置。
refusal-moved-on = 这场对局已在另一个窗口继续，这是最新局面。
refusal-try-taken = 今天的机会已用掉，这次算练习。
refusal-try-under-way = { $name }正在进行今天的挑战，结束前其他人不能查看。
refusal-no-such-puzzle = 请选 1 到 { $count } 号残局。
refusal-no-retry-for-two = 双人对局不能在复盘中重试。
refusal-no-retry-in-campaign = 军官的牌桌不能在复盘中重试。
refusal-puzzle-solved = 这道题已经解开了。
refusal-wrong-answer = { $refutation }换一张试试。
refusal-off-script = 正式对局里随你选。这一课请先出 { $tile }。
refusal-no-help-in-lesson = 教学局和残局没有提示，也不能悔牌。
refusal-no-hints-left = 本次征程的提示已用完。
refusal-rank-closed = 在第 { $below } 阶战胜上将，即可解锁第 { $rank } 阶。
refusal-not-own-move = 请先转到玩家走的某一步。
refusal-no-review-open = 没有可返回的复盘。
no-review-illegal = 这场对局无法复盘，因为{ $cause }
no-review-unfinished = 海战结束后才能复盘。
no-review-no-shot = 还没开过火，无法复盘。
no-review-no-round = 还没有打完的一局可供复盘。
no-review-moves-dropped = 这场对局的过程已不再保留。

## Notices from the game

notice-resumes-early = 对局将从较早处继续，因为{ $cause }
notice-review-stops-early = 复盘提前结束，因为{ $cause }
notice-shows-daily-fleet = 这场对局含有今天每日挑战的舰队。已为你保留，等你自己玩过就能打开。
notice-shows-daily-deal = 这场对局是今天的每日牌局。已为你保留，等你自己玩过就能打开。
notice-save-spoiled = 这份记录泄露了一个存档的内容，该存档已改为练习。
notice-waiting-game-opens = 你已玩过，这就是之前为你保留的分享对局。

## Why a tile was chosen

reason-last-tile = { $voice ->
    [advice] 出 { $tile }：这是你的最后一张牌。
   *[computer] 我出了 { $tile }：这是我的最后一张牌。
}
reason-all-bust = { $voice ->
    [advice] 出 { $tile }：你的牌张张都会爆，又不能不出。
   *[computer] 我出了 { $tile }：我的牌张张都会爆，又不能不出。
}
reason-bust-wins = { $voice ->
    [advice] 出 { $tile }：爆牌结束本局，你以 { $own } 比 { $other } 获胜。
   *[computer] 我出了 { $tile }：爆牌结束本局，我以 { $own } 比 { $other } 获胜。
}
reason-bust-ties = { $voice ->
    [advice] 出 { $tile }：爆牌结束本局，{ $own } 比 { $other } 打平。
   *[computer] 我出了 { $tile }：爆牌结束本局，{ $own } 比 { $other } 打平。
}
reason-bust-loses = { $voice ->
    [advice] 出 { $tile }：爆牌结束本局，不过你以 { $own } 比 { $other } 落败。
   *[computer] 我出了 { $tile }：爆牌结束本局，不过我以 { $own } 比 { $other } 落败。
}
reason-target-wins = { $voice ->
    [advice] 出 { $tile }：正中目标，结束本局，你以 { $own } 比 { $other } 获胜。
   *[computer] 我出了 { $tile }：正中目标，结束本局，我以 { $own } 比 { $other } 获胜。
}
reason-target-ties = { $voice ->
    [advice] 出 { $tile }：正中目标，结束本局，{ $own } 比 { $other } 打平。
   *[computer] 我出了 { $tile }：正中目标，结束本局，{ $own } 比 { $other } 打平。
}
reason-target-loses = { $voice ->
    [advice] 出 { $tile }：正中目标，结束本局，不过你以 { $own } 比 { $other } 落败。
   *[computer] 我出了 { $tile }：正中目标，结束本局，不过我以 { $own } 比 { $other } 落败。
}
reason-most-points = { $voice ->
    [advice] 出 { $tile }：得 { $points } 分，是你手里得分最高的。
   *[computer] 我出了 { $tile }：得 { $points } 分，是我手里得分最高的。
}
reason-most-points-that-fit = { $voice ->
    [advice] 出 { $tile }：得 { $points } 分，是不会爆的牌里得分最高的。
   *[computer] 我出了 { $tile }：得 { $points } 分，是不会爆的牌里得分最高的。
}
reason-biggest = { $voice ->
    [advice] 出 { $tile }：你不会爆的牌里，这张最大。
   *[computer] 我出了 { $tile }：我不会爆的牌里，这张最大。
}
reason-clears-penalty = { $voice ->
    [advice] 出 { $tile }：得 { $points } 分，还免得被扣 3 分。
   *[computer] 我出了 { $tile }：得 { $points } 分，还免得被扣 3 分。
}
reason-shuts-out-five = { $voice ->
    [advice] 出 { $tile }：得 { $points } 分，我再出 5 就会爆。
   *[computer] 我出了 { $tile }：得 { $points } 分，你再出 5 就会爆。
}
reason-avoids = { $voice ->
    [advice] 出 { $tile }：{ $tempting } 得分更高，但那样我就能必胜。
   *[computer] 我出了 { $tile }：{ $tempting } 得分更高，但我已看出你会怎么破它。
}
reason-leaves = { $voice ->
    [advice] 出 { $tile }：还差 { $room } 点，你可以把高分牌留到后面。
   *[computer] 我出了 { $tile }：还差 { $room } 点，我可以把高分牌留到后面。
}
reason-denies = { $voice ->
    [advice] 出 { $tile }：{ $tempting } 得分更高，但会让我触发{ $mark }印记。
   *[computer] 我出了 { $tile }：{ $tempting } 得分更高，但会让你触发{ $mark }印记。
}
reason-forgoes = { $voice ->
    [advice] 出 { $tile }：{ $tempting } 现在就能触发印记，但你可以先留着。
   *[computer] 我出了 { $tile }：{ $tempting } 现在就能触发印记，但我先留着。
}
reason-mark-counted = 其中 { $bonus } 分来自{ $mark }印记。
reason-lifebuoy-counted = 救生圈保住了这些分。
reason-mark-fires = 算上{ $mark }印记，得 { $points } 分。
reason-lifebuoy-fires = 有救生圈，照样得 { $points } 分。
reason-only-win = { $voice ->
    [advice] 出 { $tile }：只有这张，不管我怎么出你都能赢。
   *[computer] 我出了 { $tile }：只有这张，不管你怎么出我都能赢。
}
reason-wins = { $voice ->
    [advice] 出 { $tile }：之后不管我怎么出，你都能赢。
   *[computer] 我出了 { $tile }：之后不管你怎么出，我都能赢。
}
reason-holds-tie = { $voice ->
    [advice] 出 { $tile }：至少能保平。
   *[computer] 我出了 { $tile }：至少能保平。
}
reason-holds-tie-with-traps = { $voice ->
    [advice] 出 { $tile }：能保平，而我的 { $replies } 种应法有 { $losing } 种会输。
   *[computer] 我出了 { $tile }：能保平，而你的 { $replies } 种应法有 { $losing } 种会输。
}
reason-resists = { $voice ->
    [advice] 出 { $tile }：我仍能赢，但 { $replies } 种应法里只有 { $winning } 种可行。
   *[computer] 我出了 { $tile }：你仍能赢，但 { $replies } 种应法里只有 { $winning } 种可行。
}
reason-lost = { $voice ->
    [advice] 出 { $tile }：你怎么出我都能赢，而这张设下的陷阱最多。
   *[computer] 我出了 { $tile }：我怎么出你都能赢，而这张设下的陷阱最多。
}

## An officer's plain reason, and a hint against an officer

reason-habit-most-points = 我出了 { $tile }：它得 { $points } 分，没有更高的了。
reason-habit-biggest = 我出了 { $tile }：这是我最大的牌。
reason-habit-five-first = 我出了 { $tile }：我总是先把 5 结清。
reason-habit-five-paid = 我出了 { $tile }：5 已结清，这张最小。
reason-habit-higher = 我出了 { $tile }：这张刚好比你的大。
reason-habit-none-higher = 我出了 { $tile }：没法更大，就出最小的。
reason-habit-copies = 我出了 { $tile }：跟你的一样。
reason-habit-no-copy = 我出了 { $tile }：没法照跟，就出最小的。
reason-habit-prime = 我出了 { $tile }：正好把总点数凑成质数。
reason-habit-no-prime = 我出了 { $tile }：凑不成质数，就出最大的。
reason-habit-looks-ahead = 我出了 { $tile }：往后算四步，这张最好。
reason-habit-perfect = 我出了 { $tile }：算到局终，这张对我最有利。
reason-foresees = { $result ->
    [win] 出 { $tile }：对方会应 { $reply }，本局你可以领先 { $by } 分。
    [tie] 出 { $tile }：对方会应 { $reply }，本局你可以打平。
   *[loss] 出 { $tile }：对方会应 { $reply }，本局你可以只落后 { $by } 分。
}
reason-decides = { $result ->
    [win] 出 { $tile }：对方会应 { $reply }，你能以 { $by } 分优势拿下这桌。
    [tie] 出 { $tile }：对方会应 { $reply }，这桌你还能打平。
   *[loss] 出 { $tile }：对方会应 { $reply }。这桌输定了，但只输 { $by } 分。
}
reason-decides-end = { $result ->
    [win] 出 { $tile }：结束本局，你以 { $by } 分优势拿下这桌。
    [tie] 出 { $tile }：结束本局，这桌打平，没有更好的了。
   *[loss] 出 { $tile }：这桌输 { $by } 分，没有更好的了。
}
reason-foresees-end = { $result ->
    [win] 出 { $tile }：结束本局，你领先 { $by } 分，没有更好的了。
    [tie] 出 { $tile }：结束本局，双方打平，没有更好的了。
   *[loss] 出 { $tile }：结束本局，你落后 { $by } 分，没有更好的了。
}

## Why the computer fired where it did

aim-untried = 我打了 { $square }：那里还没试过。
aim-near-hit = 我打了 { $square }：我在附近命中过。
aim-next-to-hit = 我打了 { $square }：旁边有艘中弹的舰还没沉。
aim-in-line = 我打了 { $square }：命中点连成一线，舰身多半还在延伸。
aim-chequerboard = 我打了 { $square }：我在像黑白棋盘那样隔格搜索。
aim-fills-gaps = 我打了 { $square }：隔格搜完了，现在补空当。
aim-could-lie = 我打了 { $square }：你的舰有 { $ways } 种摆法会经过那里。
aim-could-run-on = 我打了 { $square }：中弹的舰有 { $ways } 种摆法会延伸到那里。
aim-likeliest = { $basis ->
    [habits] 我打了 { $square }：按你的习惯，那里最可能有舰，约 { $chance }。
   *[chance] 我打了 { $square }：那里最可能有舰，约 { $chance }。
}
aim-wastes-fewest = { $basis ->
    [habits] 我打了 { $square }：按你的习惯，命中率约 { $chance }，长远看最省炮弹。
   *[chance] 我打了 { $square }：命中率约 { $chance }，长远看最省炮弹。
}
aim-crowds-small-ships = { $basis ->
    [habits] 我打了 { $square }：按你的习惯，命中率约 { $chance }，还能让你的小舰更难藏。
   *[chance] 我打了 { $square }：命中率约 { $chance }，还能让你的小舰更难藏。
}
aim-salvo-searches = 我把齐射撒向了还没试过的海域。
aim-salvo-follows-up = 这轮齐射有 { $shots } 发瞄在中弹未沉的舰附近。
aim-salvo-weighed = { $basis ->
    [habits] 这轮齐射我通盘算过：按你的习惯，预计命中约 { $hits } 发。
   *[chance] 这轮齐射我通盘算过：预计命中约 { $hits } 发。
}

## A hint at sea

aim-hint = 试试 { $square }：可能的布阵中，约 { $chance } 在那里有舰。
aim-hint-salvo = 试试 { $squares }：预计共命中约 { $hits } 发。
aim-hint-rough = 试试 { $square }。海域太挤，概率只能粗略估计。

## The habits that Impossible finds

habit-favourite-direction = 有些舰你总爱朝一个方向放。
habit-across = 你的舰多是横放。
habit-down = 你的舰多是竖放。
habit-same-berths = 你常用同样的泊位。
habit-alternate = 你的舰总是隔行、隔列或隔格放。
habit-favourite-squares = 你有偏爱的格子。
habit-right = 你偏爱右侧。
habit-left = 你偏爱左侧。
habit-bottom = 你偏爱下方。
habit-top = 你偏爱上方。
habit-edges = 你偏爱靠边。
habit-away-from-edges = 你不爱靠边。
habit-avoids-squares = 你会避开某些格子。
habit-close = 你的舰总挨得很近。
habit-apart = 你的舰总是彼此隔开。
habit-gathered = 你的舰常聚在棋盘一处。
habit-scattered = 你的舰散布在棋盘各处。
habit-lined-up = 你的舰常排成一线。
habit-seldom-lined-up = 你的舰很少排成一线。

## The arena's ways to place a fleet

style-uniform = 每种布阵概率相同
style-rim = 所有舰都贴边
style-apart = 各舰互不相邻，斜角也不挨
style-across = 所有舰都横放
style-parallel = 有时全部横放，有时全部竖放
style-huddled = 每艘舰都挨着先放的某一艘
style-corner = 全在右下方，长宽各占三分之二
style-repeat = 整组比赛只用一种布阵
style-rota = 三种布阵轮换
style-change = 十五场贴边，再十五场不贴边
style-fickle = 贴边与不贴边交替

## The coach

coach-grade-best = 最佳
coach-grade-fine = 尚可
coach-grade-mistake = 失误

## The coach on a tile

coach-you-played = 你出了 { $tile }
coach-player-played = { $name }出了 { $tile }
coach-computer-played = 电脑出了 { $tile }
coach-forced = 这是手里的最后一张牌。
coach-upshot = { $result ->
    [win] 赢 { $by } 分
    [tie] 打平
   *[loss] 输 { $by } 分
}
coach-best = { $result ->
    [win] 完美应对下，这张赢 { $by } 分，没有更好的牌了。
    [tie] 完美应对下，这张打平，没有更好的牌了。
   *[loss] 完美应对下，这张输 { $by } 分，没有更好的牌了。
}
coach-trap = { $result ->
    [win] 完美应对下，这张赢 { $by } 分，而且最容易让我出错。
    [tie] 完美应对下，这张打平，而且最容易让我出错。
   *[loss] 完美应对下，这张输 { $by } 分，而且最容易让我出错。
}
coach-fine = { $result ->
    [win] 完美应对下，这张赢 { $by } 分。
    [tie] 完美应对下，这张打平。
   *[loss] 完美应对下，这张输 { $by } 分。
}
coach-a-little-better = { $result ->
    [win] 出 { $tile } 略好一些：能赢 { $by } 分。
    [tie] 出 { $tile } 略好一些：能打平。
   *[loss] 出 { $tile } 略好一些：只输 { $by } 分。
}
coach-better-tile = { $result ->
    [win] 出 { $tile } 更好，能赢 { $by } 分。
    [tie] 出 { $tile } 更好，能打平。
   *[loss] 出 { $tile } 更好，只输 { $by } 分。
}
coach-refuted = { $result ->
    [win] 只要我应 { $reply }，出 { $tile } 就会赢 { $by } 分。
    [tie] 只要我应 { $reply }，出 { $tile } 就会打平。
   *[loss] 只要我应 { $reply }，出 { $tile } 就会输 { $by } 分。
}
coach-trap-for = { $result ->
    [win] 完美应对下，这张赢 { $by } 分，而且最容易让{ $name }出错。
    [tie] 完美应对下，这张打平，而且最容易让{ $name }出错。
   *[loss] 完美应对下，这张输 { $by } 分，而且最容易让{ $name }出错。
}
coach-refuted-by = { $result ->
    [win] 只要{ $name }应 { $reply }，出 { $tile } 就会赢 { $by } 分。
    [tie] 只要{ $name }应 { $reply }，出 { $tile } 就会打平。
   *[loss] 只要{ $name }应 { $reply }，出 { $tile } 就会输 { $by } 分。
}
coach-ends-round = { $result ->
    [win] 出 { $tile } 结束本局，赢 { $by } 分。
    [tie] 出 { $tile } 结束本局，打平。
   *[loss] 出 { $tile } 结束本局，输 { $by } 分。
}
coach-reply = { $result ->
    [win] 此后若双方完美应对，这张赢 { $by } 分。
    [tie] 此后若双方完美应对，这张打平。
   *[loss] 此后若双方完美应对，这张输 { $by } 分。
}
coach-slip = { $best ->
    [win] { $result ->
        [tie] 它失手了：出 { $better } 能赢 { $best_by } 分，出 { $tile } 却只能打平。
       *[loss] 它失手了：出 { $better } 能赢 { $best_by } 分，出 { $tile } 却要输 { $by } 分。
    }
    [tie] 它失手了：出 { $better } 能打平，出 { $tile } 却要输 { $by } 分。
   *[loss] 它失手了：出 { $better } 只输 { $best_by } 分，出 { $tile } 却要输 { $by } 分。
}
coach-mark-adds = { $tile } 的“{ $mark }”加 { $bonus } 分。
coach-lifebuoy-saves = { $tile } 有救生圈，照样得 { $points } 分。
coach-mark-missed = { $tile } 的“{ $mark }”本可加 { $bonus } 分。
coach-lifebuoy-missed = { $tile } 有救生圈，本可照样得 { $points } 分。
coach-answer-mark-adds = 那张应牌的“{ $mark }”加 { $bonus } 分。
coach-answer-lifebuoy-saves = 那张应牌有救生圈，照样得 { $points } 分。

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best = { $result ->
    [win] 按最佳打法，这桌能赢 { $by } 分，没有更好的牌了。
    [tie] 按最佳打法，这桌能打平，没有更好的牌了。
   *[loss] 按最佳打法，这桌会输 { $by } 分，没有更好的牌了。
}
coach-table-fine = { $result ->
    [win] 按最佳打法，这桌能赢 { $by } 分。
    [tie] 按最佳打法，这桌能打平。
   *[loss] 按最佳打法，这桌会输 { $by } 分。
}
coach-table-better = { $result ->
    [win] 出 { $tile } 更好，这桌能赢 { $by } 分。
    [tie] 出 { $tile } 更好，这桌能打平。
   *[loss] 出 { $tile } 更好，这桌只输 { $by } 分。
}
coach-table-refuted = { $result ->
    [tie] 出 { $tile } 会引来{ $officer }的 { $reply }，这桌最多打平。
   *[loss] 出 { $tile } 会引来{ $officer }的 { $reply }，这桌至少输 { $by } 分。
}
coach-table-ends-round = { $result ->
    [tie] 出 { $tile } 结束本局，这桌最多打平。
   *[loss] 出 { $tile } 结束本局，这桌至少输 { $by } 分。
}
coach-table-habit = { $officer }的习惯：{ $habit }
coach-table-reply = { $result ->
    [win] 从这里起，这桌能赢 { $by } 分。
    [tie] 从这里起，这桌最多打平。
   *[loss] 从这里起，这桌已输定，至少输 { $by } 分。
}

## The coach on a shot or a power

coach-you-hit = 你打 { $square }，命中
coach-you-missed = 你打 { $square }，未中
coach-player-hit = { $name }打 { $square }，命中
coach-player-missed = { $name }打 { $square }，未中
coach-missile = 导弹打向 { $square }
coach-drone = 无人机扫描{ $line }
coach-coordinates = 定位
coach-shot-chance = 命中率为 { $chance }。
coach-shot-shade-likelier = { $square } 的机会略大一点。
coach-shot-better = 打 { $square } 更好，命中率 { $chance }。
coach-shot-likeliest = 没有机会更大的格子了。
coach-shot-as-good = 这不比机会最大的 { $square }（{ $chance }）差。
coach-shot-lucky = 这发命中是运气好。
coach-shot-unlucky = 这发未中是运气差。
coach-your-salvo = 你的齐射 { $shots } 发 { $hits } 中
coach-player-salvo = { $name }的齐射 { $shots } 发 { $hits } 中
coach-salvo-expected = 预计命中 { $expected } 发。
coach-salvo-better = 整体价值只有更优一组的 { $share }，那一组是 { $squares }。
coach-salvo-better-begins = 整体价值只有更优一组的 { $share }，那一组包括 { $squares }。
coach-salvo-best = 整体来看，没有明显更好的齐射。
coach-missile-scored = 预计新命中 { $expected } 格，实际命中 { $hits } 格。
coach-missile-shade-more = 打 { $square } 略好一点。
coach-missile-better = 打 { $square } 更好，预计命中 { $expected } 格。
coach-missile-best = 没有明显更好的目标。
coach-drone-counted = 探到 { $count } 格。
coach-drone-better = 越没把握的地方越值得扫描。扫{ $line }更好：这一条的价值只有它的 { $share }。
coach-drone-best = 越没把握的地方越值得扫描，没有明显更值得扫的行列。
coach-coordinates-worth = 它能找出最短的艇，而这种艇靠开火最难找到。

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = Wardroom 无法保存到{ $place }：{ $cause }。你仍可以继续玩。
store-cannot-lock = Wardroom 无法锁定 { $place }：{ $cause }。请勿同时运行多个游戏。
store-moves-dropped = { $place }的存储空间已满，最早的对局无法再复盘。对局结果、排行榜和你的统计仍会保留。
store-left-alone = 无法读取 { $name }，已保持原样：{ $cause }。
store-set-aside = 无法读取 { $name }，已另存为 { $spare }：{ $cause }。
store-not-exported = { $name } 未能导出：{ $cause }。
store-place-browser = 此浏览器
store-place-memory = 内存
store-line-is-no-win = { $file } 第 { $number } 行（{ $start }）不是“发数、日期、名字”的格式。{ $others ->
    [0] 该行会保留，但不计入排名。
   *[other] 该行及另外 { $others } 行会保留，但不计入排名。
}
store-line-is-not-utf8 = { $file } 第 { $number } 行不是 UTF-8，名字可能显示有误。{ $others ->
    [0] 该行会保留并计入排名。
   *[other] 该行及另外 { $others } 行会保留并计入排名。
}
store-imported-nothing = 已导入，其中没有新的对局。
store-imported = 已导入 { $games } 场历史对局和 { $saves } 个存档。
store-imported-players = 各玩家登记后即可看到自己的内容：{ $names }。

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = 存储已被禁用
store-full-or-blocked = 存储已满或被禁用
store-oversized = { $name } 将超过 1 MiB 的上限
store-illegal-game = 其中的对局不合规则
store-unknown-name = 数据文件夹中不应有这种文件
store-export-too-large = 文件超过了 { $mebibytes } MiB 的上限
store-not-an-export = 这不是导出文件，导出文件应含有 "{"files"}" 列表
store-export-has-bad-file = 无法读取其中的 { $name }：{ $cause }

## The command line's help

usage-about = 质数 21 点、海战棋和猎艇行动。不带命令时打开窗口
usage-heading = 用法：
usage-commands = 命令：
usage-arguments = 参数：
usage-options = 选项：
usage-help = 显示帮助
usage-help-command = 显示本帮助或某个命令的帮助
usage-version = 显示版本
usage-default = { $help } [默认：{ $value }]
usage-values = { $help } [可选值：{ $values }]
usage-unknown = 这里没有 { $word } 这个命令或选项。
usage-missing = 缺少 { $word }。
usage-bad-value = { $word } 不能是“{ $value }”。
usage-conflict = { $word } 不能与 { $other } 同时使用。
usage-see-help = 详情见 {"--help"}。
usage-seed = 让所有随机结果可以重现
usage-data-dir = 把名字和存档保存在这里 [环境变量：{"WARDROOM_DATA_DIR"}]
usage-json = 输出一个 JSON 对象（{"solve"}、{"replay"}、{"records"} 和 {"arena"}）
usage-level = {"solve"}、{"engine"} 和 {"arena"} 的难度：{"easy"}、{"normal"}、{"hard"} 或 {"impossible"}
usage-target = {"solve"} 和 {"arena"} 中结束一局的总点数，15 到 30
usage-language = 语言：{ $tags }
usage-open = 在窗口中打开对局记录或其链接，接着玩或复盘
usage-text = 在终端里玩
usage-join = 坐上联机对局的空位，或回到自己的座位
usage-join-link = 房间链接；已指定服务器时也可用房间码
usage-join-text = 在终端里玩，不打开窗口
usage-solve = 分析以这些牌开局的一局质数 21 点
usage-solve-record = 分析这份记录的最后一局，- 表示标准输入
usage-target-and-record = 记录自带目标，因此 {"--target"} 不能与 {"--record"} 同用。
usage-replay = 用游戏系统重放一份记录并输出结果
usage-replay-file = 对局记录，- 表示标准输入
usage-records = 输出排行榜和各玩家的统计
usage-export = 把数据文件夹的全部内容写成一个文件
usage-export-file = 要写入的文件，- 表示标准输出
usage-import = 把导出文件中的对局和战绩加入数据文件夹
usage-import-file = 导出文件，- 表示标准输入
usage-engine = 通过标准输入输出充当海战对手
usage-engine-hide = 指定种子时也让“无敌”用心藏舰，否则会随机布阵
usage-arena = 测评某个难度，或使用引擎协议的程序
usage-games = 对局场数；配合 {"--primes"} 时为每对难度的局数
usage-rules = 规则集，各部分可用下面的选项修改
usage-fleet = 各舰长度 [默认：按规则集]
usage-side = 棋盘边长
usage-layout = 舰队的布阵方式
usage-hide-wrecks = 击沉时只报出舰的长度
usage-apart = 各舰不得相邻，斜角也不行
usage-turn = 回合的形式，它决定统计发数、未中数还是齐射数
usage-counting = 测评单纯的摆法计数，而不是某个难度
usage-hiding = 用各难度自己的布阵，测评摆法计数和每个难度
usage-match = 每组比赛的场数。每组都换上一个毫无经验的新射手
usage-threads = 同时进行的比赛组数 [默认：每个核心一组]
usage-timeout = 程序每次应答的时限
usage-campaign = 用模拟玩家打完整的军官擂台征程
usage-rank = 这些征程的阶数，1 到 5
usage-deals = 测量筛选随机手牌的耗时
usage-primes = 让质数 21 点的各难度互相对战
usage-program = 要代替难度接受测评的程序及其参数
usage-bad-length = 边长或长度是 1 到 { $most } 的数。
usage-unknown-language = 可用的语言有 { $tags }。

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = 标准输入
command-link = 该链接
command-no-home = 没有可保存对局的主目录。可用 {"--data-dir"} 另行指定。
command-cannot-join = 无法加入“{ $link }”。{ $cause }
command-no-server = 未指定服务器，只有房间码 { $code } 还不够。请提供完整的房间链接。
command-cannot-play = 无法在 { $link } 对局。{ $cause }
command-cannot-read = 无法读取 { $input }：{ $cause }
command-cannot-use = 无法使用 { $input }：{ $cause }
command-illegal-record = { $input } 中，{ $cause }
command-solve-at-sea = 无法求解 { $input }：这是海战，只有质数 21 点可以求解
command-solve-no-round = 无法求解 { $input }：其中还没有发过牌
command-cannot-write = 无法写入 { $file }：{ $cause }
command-own-file = 无法写入 { $file }：这是数据文件夹自己的文件
command-cannot-export = 无法导出：{ $cause }
command-cannot-import = 无法导入 { $input }：{ $cause }
command-partly-imported = { $input } 未能全部保存。再导入一次即可补齐。
command-illegal-move = 第 { $number } 步不合规则。{ $rule }
command-not-a-tile = 第 { $number } 步不合规则。{ $word } 不是一张牌。可用的牌有 { $tiles }。
command-line-too-long = 这一行超过了 { $limit } 字节的上限。
command-window-failed = { $cause }窗口无法使用，改用终端版。
command-no-window = 此版本不带窗口，改用终端版。
command-exported = 已导出到 { $file }。
replay-unfinished = 对局尚未结束
replay-verdict = { $headline }。{ $rounds }
replay-resigned = { $name }认输了。
replay-table = { $round }，对阵{ $name }
replay-campaign-won = 征程胜利
replay-campaign-lost = 征程失败
replay-campaign-unfinished = 征程尚未结束
replay-voyage = { $headline }。第 { $rank } 阶。战胜军官：{ $beaten }。亮着的船灯：{ $lit }。
solve-total = 总点数 { $total }：{ $distance }。
solve-first-to-play = 轮到先手出牌。完美应对下，不计获胜奖分：
solve-second-to-play = 轮到后手出牌。完美应对下，不计获胜奖分：
solve-ties = 出 { $tile } 打平
solve-wins = 出 { $tile } 赢 { $margin } 分
solve-loses = 出 { $tile } 输 { $margin } 分
solve-says = “{ $level }”说：{ $reason }
solve-over = 本局结束。不计获胜奖分，先手 { $first } 分，后手 { $second } 分。

## The server's help

usage-serve = 为联机对局当裁判，并提供网页
usage-listen = 监听的地址和端口。端口为 0 时自动选用空闲端口
usage-site = 从这个文件夹提供网页
usage-trust-proxy = 从 {"X-Forwarded-For"} 的最后一项获取客户端地址
usage-max-rooms = 房间总数上限
usage-max-connections = 连接总数上限
usage-max-database = 数据库大小上限，单位 MiB
usage-connections-per-address = 每个地址的连接数上限
usage-rooms-per-address = 每个地址每天可开的房间数上限
usage-wrong-codes-per-address = 每个地址每小时可输错房间码的次数上限
usage-messages-per-second = 每个连接每秒的消息数上限
usage-idle-days = 闲置房间保留的天数
usage-unjoined-hours = 无人加入的房间保留的小时数
usage-bad-address = 地址要带端口，如 127.0.0.1:2121。

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = 正在监听 { $address }
serve-cannot-listen = 无法监听 { $address }：{ $cause }
serve-cannot-start = 无法启动服务器：{ $cause }
serve-cannot-open = 无法打开 { $file }：{ $cause }
serve-database-in-use = 另一个服务器正在使用 { $file }
serve-database-newer = { $file } 来自更新版本的 Wardroom
serve-database-failed = 数据库出错，玩家的操作将被拒绝：{ $cause }
serve-room-damaged = 数据库中的房间 { $code } 已损坏
serve-few-files = 受系统打开文件数的限制，最多只能有 { $most } 个连接

## What the server refuses

denial-protocol = 本服务器使用协议 { $spoken }，而不是 { $asked }。
denial-malformed = 这不是有效的消息：{ $detail }
denial-not-text = 消息必须是 UTF-8 文本帧。
denial-frame-too-long = 该帧超过了 { $limit } 字节的上限。
denial-not-seated = 请先用 {"create"}、{"join"} 或 {"resume"} 入座。
denial-already-seated = 此连接已有座位。
denial-not-a-tile = 这种游戏的每一步是一张牌的点数。
denial-no-fleets = 这种游戏没有舰队。
denial-already-placed = 你的舰队已经布好了。
denial-not-begun = 对局还没开始。
denial-not-over = 对局结束后才能再战。
denial-stale = 这一步与对局不同步，下一步应是第 { $due } 步。
denial-too-many-messages = 消息发得太快，请稍等。
denial-too-many-signals = 信号发得太多，请稍等。
denial-too-many-connections = 你的地址与本服务器的连接过多。
denial-too-many-rooms = 你的地址开的房间过多，请过几分钟再试。
denial-too-many-wrong-codes = 你的地址输错房间码的次数过多，请过几分钟再试。
denial-crowded = 服务器连接已满，请稍后再试。
denial-fault = 服务器系统出错，一切保持原样。请重试。

## A server's own pages, and hosting from the game

site-no-page = { $file } 处没有可提供的网页：{ $cause }。{"--site"} 应指向发行版的 {"page"} 文件夹，或构建出的 {"dist"} 文件夹。
site-welcome-title = Wardroom 服务器
site-welcome = 想在这里和朋友对战，请打开 Wardroom，在“设置”中填入本服务器：
site-invitation-title = 邀你来玩 Wardroom
site-invitation-window = 在 Wardroom 的“有房间码？”中粘贴此链接
site-invitation-command = 或运行：
site-invitation-no-page = 本服务器没有网页版，你需要自己装有游戏。
site-this-address = 本页的地址
site-bad-code-title = 链接不对
site-bad-code = 房间链接以六个字母的房间码结尾。请让朋友再发一次。
hosting-no-network = 本设备不在局域网中。请和朋友连上同一个 Wi-Fi，或指定服务器。
hosting-moved = 朋友会到 { $server } 找这场对局，但这已不是本设备的地址。请回到原来的网络，或新开一场。
hosting-no-folder = 做主机需要数据文件夹，但目前没有。
hosting-bad-address = { $variable } 必须是本设备的 IP 地址之一，不能是 { $text }。
hosting-cannot-start = 本设备无法做主机：{ $cause }

## The arena

arena-progress = { $done }/{ $all }，剩余 { $time }
arena-primes-heading = 质数 21 点，目标 { $target }：每对 { $rounds } 局，种子 { $seed }
arena-pairing = { $level } 对 { $against } 胜 { $won }% ± { $error }，平 { $tied }%，负 { $lost }%
arena-campaign-heading = 军官擂台第 { $rank } 阶：每名玩家 { $games } 次征程，种子 { $seed }
arena-looks-ahead = 算 { $depth } 步
arena-careless = 粗心
arena-cleared = { $player }通关 { $share }% ± { $error }，平均战胜 { $beaten } 名军官
arena-deals-heading = 每类筛选 { $games } 副牌，种子 { $seed }
arena-deals-starting = { $level }，先手
arena-deals-second = { $level }，后手
arena-deals-equals = 双人
arena-deals = { $sort } { $fair }% 的发牌公平；平均 { $mean } ms，第 99 百分位 { $high }，最慢分片 { $slice }
arena-sea-heading = { $wrecks ->
    [hidden] { $shooter }：{ $games } × 舰队 { $fleet }，棋盘 { $side } × { $side }，{ $layout }，隐藏残骸，种子 { $seed }
   *[shown] { $shooter }：{ $games } × 舰队 { $fleet }，棋盘 { $side } × { $side }，{ $layout }，显示残骸，种子 { $seed }
}
arena-hiding-heading = { $measure ->
    [misses] 平均未中数：{ $games } × 舰队 { $fleet }，棋盘 { $side } × { $side }，每组 { $bout } 场，种子 { $seed }
    [salvos] 平均齐射数：{ $games } × 舰队 { $fleet }，棋盘 { $side } × { $side }，每组 { $bout } 场，种子 { $seed }
   *[shots] 平均发数：{ $games } × 舰队 { $fleet }，棋盘 { $side } × { $side }，每组 { $bout } 场，种子 { $seed }
}
arena-hider = 对阵“{ $level }”的舰队，每次布阵用时 { $time } ms：
arena-counting = 摆法计数
arena-apart = 各舰互不相邻。
arena-scores = { $measure ->
    [misses] 未中数：平均 { $mean }，中位数 { $median }，最好 { $best }，最差 { $worst }
    [salvos] 齐射数（每轮 { $size } 发）：平均 { $mean }，中位数 { $median }，最好 { $best }，最差 { $worst }
   *[shots] 发数：平均 { $mean }，中位数 { $median }，最好 { $best }，最差 { $worst }
}
arena-time = 用时：每场 { $game } ms；每步 { $mean } ms，第 99 百分位 { $high }，最慢 { $worst }
arena-fleet-too-large = 棋盘摆不下这支舰队
arena-ship-too-long = 边长 { $side } 的棋盘放不下长 { $length } 格的舰
arena-no-layout = 找不到这支舰队的 { $layout } 布阵
arena-cannot-start = 无法启动 { $program }：{ $cause }
arena-foul = 第 { $game } 场第 { $shot } 步，{ $foul }。种子为 { $seed }。
arena-refused = 射手对 { $request } 的应答是 { $reply }
arena-long-reply = 射手对 { $request } 的应答一行超过了 4 KiB
arena-not-reading = 射手未在 { $seconds } 秒内读取 { $request }：它不读取就应答
arena-no-answer = 射手未在 { $seconds } 秒内应答 { $request }
arena-stopped = 射手未应答 { $request } 就停止了
arena-exited = 射手未应答 { $request } 就停止了（{ $status }）
arena-no-square = 射手向 { $reply } 开火，但棋盘上没有这一格
arena-same-square = 射手再次向 { $square } 开火
arena-clear-square = 射手向 { $square } 开火，但该格紧挨残骸，已被排除
arena-salvo-size = 射手向 { $reply } 开火，但本应齐射 { $due } 发

## The window: names of keys

key-enter = Enter
key-escape = Esc
key-space = 空格
key-delete = Delete
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down

## The window: controls

field-less = { $label }，{ $value }：减少
field-more = { $label }，{ $value }：增加
field-off = 关
field-on = 开
field-named = { $label }：{ $value }
button-with-detail = { $label }。{ $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = 按键
keys-here = 当前界面
keys-everywhere = 通用
keys-tabs = Tab、Shift+Tab
keys-page-up-and-down = Page Up、Down
keys-arrows = 方向键
keys-digits = 1 到 9
keys-mac-full-screen = Control+Command+F
keys-move-focus = 选择按钮
keys-confirm = 按下所选按钮或主按钮
keys-back = 返回或暂停
keys-scroll = 滚动
keys-full-screen = 全屏
keys-this-list = 本列表
keys-step = 逐步查看
keys-jump = 全场总览、最后一步
keys-next-mistake = 下个失误
keys-try-again = 重试
keys-share = 分享
keys-play-tile = 出这张牌
keys-choose-tile = 选牌、出牌
keys-explain-tile = 有印记时：查看任意牌
keys-signal = 给朋友发信号
keys-lay-out = 有印记时：推演
keys-review-round = 复盘打完的一局
keys-next-ship = 下一艘舰
keys-move-ship = 移动
keys-turn-ship = 旋转
keys-tell-squares = 双人：朗读格子
keys-remove-ship = 放回船坞
keys-shuffle-or-clear = 随机布阵或清空
keys-aim = 瞄准、开火
keys-aim-salvo = 瞄准齐射中的一发
keys-take-back-shot = 撤回上一发
keys-powers = 猎艇行动的道具
keys-review-game = 复盘已结束的对局
keys-menu-entries = 登记、开始、帮助、退出
keys-menu-saves = 继续、全部存档
keys-menu-extras = 残局、战绩、设置
keys-menu-daily = 今日挑战
keys-ways = 选择玩法
keys-options = 更多选项
keys-rounds-or-rules = 设置局数或海战规则
keys-digits-up-to = 1 到 { $last }
keys-open-tab = 打开对应标签页
keys-turn-page = 翻页
keys-guide = 教学局
keys-continue = 继续该对局
keys-other-player = 其他玩家
keys-open-game = 打开分享的对局
keys-forget = 忘掉我

## The window: pause

pause-title = 已暂停
pause-saved = 对局已保存，可从菜单继续。
pause-unsaved = 这里无法保存，退出后本场对局就会丢失。
pause-resume = 继续
pause-back-to-review = 返回复盘
pause-how-to-play = 玩法说明
pause-resign = { $name }认输
pause-main-menu = 主菜单
pause-room = 房间 { $code }
pause-online = 离开后，对局会等着你。
    可从菜单继续。
pause-hosted = 本设备是主机。你离开后，{ $name }要等你从菜单继续对局才能接着玩。
pause-resign-own = 认输
pause-leave = 离开

## The window: settings

settings-sound = 声音
settings-motion = 动画
settings-display = 显示
settings-backup = 备份
settings-volume = 音量
settings-volume-note = 1 到 10
settings-mute = 静音
settings-mute-note = 关闭所有声音
settings-speed = 动画速度
settings-speed-note = 百分比
settings-reduced-motion = 减少动效
settings-reduced-motion-note = 关闭飞入和晃动效果
settings-size = 界面大小
settings-size-note = 百分比，受屏幕大小限制
settings-high-contrast = 高对比度
settings-high-contrast-note = 黑底白字
settings-games = 你的对局
settings-games-note = 存为一个文件
settings-export = 导出
settings-import = 导入
settings-about = 关于
settings-language = 语言
settings-language-note = Language
settings-language-automatic = 自动
settings-language-no-font = 本机缺少显示“{ $language }”所需的字体。请安装一款，如 Noto Sans CJK。
settings-online = 联机
settings-server = 服务器
settings-no-server = 未指定

## The window: about

about-title = Wardroom { $version }
about-licence = 代码、美术和音效均采用 MIT 许可证。
about-typefaces = 字体
about-typeface-credits = Inter 由 Inter Project Authors 制作，Libertinus Serif 由 Libertinus Project Authors 制作，网页版的 Noto Sans SC 由 Adobe 和 Google 制作，均采用 SIL Open Font License 1.1。
about-built-with = 所用技术
about-others = 它们还依赖 egui、wgpu 等其他项目。完整名单和许可证见 {"licences.txt"}，每个发行版和网页版都附有此文件。

## The window: notices

notice-title = 请注意
notice-dismiss = 好

## The window: what a screen reader hears

narration-sentence = { $words }。
narration-button = { $label }：按钮
narration-button-selected = { $label }：按钮，已选中
narration-button-disabled = { $label }：按钮，不可用
narration-button-disabled-selected = { $label }：按钮，不可用，已选中

## The window: files

file-dialog-open = 打开对局
file-dialog-import = 导入对局
file-dialog-export = 导出对局
file-dialog-our-files = Wardroom 文件
file-dialog-all-files = 所有文件
file-dialog-missing = 无法打开文件对话框。在 Linux 上需要桌面门户或 zenity。也可以改用 {"wardroom open"}、{"export"} 和 {"import"} 命令，无需对话框。
file-not-read = 无法读取 { $name }：{ $cause }。
file-not-opened = 无法打开 { $name }：{ $cause }。
file-not-imported = 无法导入 { $name }：{ $cause }。一切保持原样。
file-not-written = 无法写入 { $name }：{ $cause }。
file-no-export = 无法导出：{ $cause }。
file-exported = 已导出到 { $name }。

## The window: failures

window-no-display = 没有显示环境。
window-dead-display = 显示环境没有响应。
window-no-driver = 没有能绘制窗口的显卡驱动。{ $advice }
window-cannot-open = 无法打开窗口（{ $cause }）。
window-graphics-stopped = 图形显示停止工作（{ $cause }）。对局已保存，请重新启动 Wardroom。如果再次出现：{ $advice }
window-fault = Wardroom 出错并已停止（{ $cause }）。对局已保存，请重新启动 Wardroom。
window-closed-with-error = Wardroom 出错并已停止（窗口异常关闭）。对局已保存，请重新启动 Wardroom。
window-driver-advice = 请更新显卡驱动或系统。
window-driver-advice-linux = 请安装或更新 Vulkan 驱动：在 Debian 或 Ubuntu 上，mesa-vulkan-drivers 适用于任何显卡。

## The web page

web-seed-ignored = 已忽略地址中的种子。{ $rule }
web-language-ignored = 已忽略地址中的语言。可选 { $tags }。
web-link-not-opened = 无法打开链接中的对局：{ $cause }。
web-room-not-opened = 无法加入链接中的房间：{ $cause }。
web-file-not-read = 无法读取 { $name }：浏览器读取失败。
web-downloading = 正在下载导出文件 { $name }。
web-erasure-title = 备份你的对局
web-erasure-warning = 浏览器空间不足时可能清除你的对局，Safari 在 7 天未访问后也会清除。“导出”可把它们存为一个文件，“导入”可以恢复。两者都在“设置”里。
web-erasure-not-now = 以后再说
web-farewell-title = 一帆风顺！
web-farewell-saved = 全部已保存，可以关闭此标签页了。
web-farewell-unsaved = 这里无法保存，关闭此标签页会结束进行中的对局。
web-farewell-back = 回到军官室
web-name-field = 你的名字
web-friend-field = 朋友的名字
web-copy-by-hand = 浏览器不允许自动复制，请手动复制以下内容。
web-text-to-copy = 要复制的文字
web-graphics-lost = 浏览器停止了游戏的图形显示。一旦恢复，游戏就会继续。
web-fault = 抱歉，Wardroom 出错并已停止。存档不受影响。
web-try-again = 重试
web-language-not-fetched = 无法下载“{ $language }”，请检查网络。
web-loading = 正在摆桌…
web-starting = 正在洗牌…
web-download = 下载
web-download-failed = 下载失败，请检查网络。
web-no-webgl = Wardroom 需要 WebGL2，但此浏览器不支持或已将其关闭。
web-no-javascript = Wardroom 需要 JavaScript，但它已被关闭。
web-not-started = Wardroom 无法启动：{ $cause }

## The menu

menu-greeting = 欢迎登舰
menu-greeting-by-name = 欢迎登舰，{ $name }
menu-continue = 继续：{ $game }
menu-register = 登记玩家
menu-play = 开始
menu-help = 帮助
menu-exit = 退出
menu-puzzles = 残局
menu-records = 战绩
menu-other-saves = { $count ->
    [0] 存档
   *[other] 另 { $count } 个
}

## The daily challenge's ticket

menu-daily = 每日挑战
menu-daily-date = 今天 · { $day }
menu-daily-terms = 60 发内击沉舰队
menu-daily-deal-terms = 三局，一局比一局难
menu-daily-again = 再玩一次作为练习
menu-daily-unplayed = 还没玩
menu-daily-under-way = 进行中
menu-daily-won = { $shots } 发获胜
menu-daily-lost = 今日炮弹耗尽
menu-daily-abandoned = 今日已放弃
menu-daily-practice = 已作为练习玩过

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak = { $daily } · { $day } · 连续 { $days } 天
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }（练习）
daily-copy = 复制成绩
daily-copied = 已复制
daily-not-copied = 复制失败
daily-copied-spoken = 成绩已复制到剪贴板，不含剧透。
daily-not-copied-spoken = 无法复制成绩。
terminal-daily-paste = 可以转发，不含剧透：

## Registration

register-title = 登记玩家
register-first = 开始前要先登记。你叫什么名字？
register-invitation = 牌桌上该怎么称呼你？
register-another = 当前玩家是{ $name }。换个名字即可切换玩家。
register-rule = 名字须为 { $least } 到 { $most } 个字符。
register-typed = 已输入 { $count } 个。
register-suggestion = 见习生
register-keep-or-type = 就用这个名字，或自己起一个。
register-confirm = 登记
register-joining-title = 加入朋友
register-joining = 在朋友的桌上该怎么称呼你？
register-joining-first = 你正在加入朋友的对局。你叫什么名字？

## Saved games

saves-title = 存档
saves-note = 每种玩法、每个联机房间各有一个存档。选一个继续吧。
saves-numbered = { $number }. { $title }
saves-give-up = 放弃
saves-give-up-spoken = 放弃{ $title }
saves-placing = 布阵中
saves-placing-named = { $name }正在布阵
saves-between = { $game }，{ $one }对{ $other }
saves-room-with = { $game }，与{ $friend }联机
saves-room-code = { $game }，房间 { $code }
saves-room-unseen = 房间 { $code }
saves-room-brief = { $game }，对手{ $friend }
saves-room-waiting = 等待朋友加入
saves-room-own-fleet = 等你布阵
saves-room-friends-fleet = 上次{ $friend }正在布阵
saves-room-own-turn = { $position }，轮到你
saves-room-friends-turn = { $position }，上次轮到{ $friend }
saves-room-result-owed = 已结束，{ $friend }还没看到结果
saves-room-rematch = 你已邀请再战
saves-room-hosted = { $progress }，本机做主机
saves-room-forget = 这会放弃你在房间 { $code } 的座位。
saves-room-closing = 这会为双方关闭房间 { $code }。不分胜负，链接也会失效。
saves-room-resigning = 这等于认输，{ $friend }将获胜。此操作无法撤销。
saves-room-ending = 这会结束由你做主机、与{ $friend }的对局，不分胜负。
saves-under = { $rules }，{ $position }
saves-last-result = 你上次的结果
saves-over = 已结束，可查看结果
saves-round = 第 { $round }/{ $rounds } 局
saves-table = 第 { $table }/{ $tables } 桌
saves-game-at-rank = { $game }，第 { $rank } 阶
saves-turn = 第 { $turn } 回合
saves-practice = { $position }，练习
saves-begun = { $progress } · 始于 { $time }
saves-game-of-day = { $game }（{ $day }）
saves-daily = 每日
saves-daily-of-day = 每日（{ $day }）
saves-brief = { $game }，{ $position }
saves-replacing = 这会覆盖你的存档：{ $title }，{ $progress }。
saves-giving-up = 这会结束你的存档：{ $title }，{ $progress }。
saves-cost-unbegun = 那场对局你还没走过一步，不会留下记录。
saves-cost-practice = 那场对局是练习，不会中断连胜。
saves-cost-for-two = 那场对局将记为放弃，不分胜负。
saves-cost-daily = 那场对局将记为放弃，用掉当天的机会，并中断连胜。
saves-cost-campaign = 其中的水手箱也会失去。
saves-cost-streak = 那场对局将记为放弃，并中断连胜。

## Questions

practice-rule = 用了提示或悔牌，对局就算练习：不计排名，也不计连胜。
question-play-on = 接着玩
question-keep = 保留
question-hint = 要用提示吗？
question-hint-daily = 提示会用掉今天唯一的机会，并使本场变为练习，不计排名。
question-hint-yes = 使用提示
question-undo = 要收回这张牌吗？
question-undo-yes = 收回
question-replace = 要覆盖存档吗？
question-replace-yes = 覆盖
question-host = 再次为这场对局做主机？
question-host-text = Wardroom 将在局域网的 { $port } 端口监听，直到你离开对局。
question-host-no = 暂不
question-host-yes = 做主机
question-resign = 要认输吗？
question-resign-text = { $loser }认输，{ $winner }获胜。此操作无法撤销。
question-resign-yes = 认输
question-give-up = 要放弃这场对局吗？
question-give-up-placement = 这会清空你已布置的舰。
question-give-up-placement-for-two = 这会清空你和朋友这场海战中已布置的舰。
question-give-up-yes = 放弃
question-start = 要开始新对局吗？
question-start-same = 将以相同设置开始一场你自己的对局：{ $game }。
question-start-counts = 本场计入你的战绩。
question-start-practice = 指定了种子，本场算练习。
question-start-no = 暂不
question-start-yes = 开始

## The list of puzzles

puzzles-title = 残局
puzzles-rule = 每个局面都能赢。一步不错地赢下来，就得一颗星。
puzzles-tally = 已解 { $solved }/{ $count }
puzzles-stars = { $stars } 颗星
puzzles-play = 挑战残局 { $number }
puzzles-length = { $length } 步胜
puzzles-target = 目标 { $target }
puzzles-lower-target = 降低目标
puzzles-higher-target = 提高目标
puzzles-set = 第 { $set } 组
puzzles-previous-set = 上一组
puzzles-next-set = 下一组
puzzles-classic = 经典
puzzles-dealt = 随机手牌
puzzles-dealing = 正在摆残局…
puzzles-spoken-group = { $topic }，{ $tally }
puzzles-spoken-open = 残局 { $number }，{ $length } 步胜
puzzles-spoken-solved = 残局 { $number }，已解开
puzzles-spoken-starred = 残局 { $number }，一次解开
puzzles-printed-group = { $topic }，{ $tally }：
puzzles-printed-key = + 表示已解开，* 表示一次解开。

## The idea behind a puzzle

idea-land = 正中目标
idea-land-lesson = 正中目标结束本局，并靠这张牌的得分领先。
idea-pay = 及时出 5
idea-pay-lesson = 趁还不会爆，把 5 出掉，就不会被扣 3 分。
idea-bust = 爆牌制胜
idea-bust-lesson = 爆牌不得分，却能在你领先时结束本局。
idea-shut-out = 封住对方的 5
idea-shut-out-lesson = 抬高总点数，让对方的 5 一出就爆。
idea-squeeze = 让对方无牌可应
idea-squeeze-lesson = 出一张不起眼的牌，对方怎么应都是输。
idea-long-win = 一胜到底
idea-long-win-lesson = 胜利还很远，一步一步守住它。

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth = 往后算 { $depth } 步
depth-lesson = { $depth ->
    [1] 一张牌就能领先收局。算好印记，还有没出的 5。
    [2] 出对了牌，对方怎么应都会让你领先收局。
    [3] 你出一张，对方应一张，你再一张收局。
    [4] 你出两张，对方应两张，本局就赢了。
    [5] 你要出三张，每张都得防住所有应法。
   *[other] 离胜利还有 { $depth } 步，成败全在第一步。
}

## The set-up

setup-level-prompt = 难度
setup-mode = 模式
setup-back = ‹ 返回
setup-start = 开局
setup-continue = 继续
setup-options = 选项
setup-ranking = 排行榜
setup-ranking-empty = 榜上还没有人，第一名虚位以待。
setup-saved = 已保存 · { $position }
setup-saved-short = 已保存
setup-chosen-seed = 指定了种子，本场算练习，不计排名。

## The set-up of 21 With Primes

setup-primes-tagline = 五张牌的对决
setup-classic = 经典
setup-classic-tagline = 双方的五张牌完全相同
setup-summary-target = 目标 { $target }
setup-summary-rounds = { $count } 局
setup-rounds = 局数
setup-rounds-note = { $least } 到 { $most }
setup-rounds-prompt = 局数，{ $least } 到 { $most }
setup-primes-easy = 凭经验出牌，从不考虑你怎么应。
setup-primes-normal = 会考虑你怎么应，但算分马虎。
setup-primes-hard = 能往后算四步，很少放过失误。
setup-primes-impossible = 已算尽所有变化，落了下风也会设陷阱。
setup-house-rules = 自定规则
setup-house-rules-remark = 完美应对下，先手必胜。任选一条规则都能抵消先手优势。
setup-alternate = 轮流先手
setup-alternate-note = 只在第 1 局抛硬币
setup-alternate-prompt = 自定规则：轮流先手？
setup-target = 目标
setup-target-note = 22 到 28 最公平
setup-target-prompt = 自定规则：目标，{ $least } 到 { $most }
setup-guide = 教学局
setup-guide-tagline = 短短一局，学会玩法
setup-guide-terms = 分高者胜，21 点只是结束本局。每张牌都有讲解。
setup-skip-guide = 直接玩经典
setup-puzzles-tagline = 找出制胜的那张牌
setup-puzzles-terms = 每个残局都还有胜机。想试几次都行。

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = 每局都有新的牌和印记
setup-daily-deal-tagline = 三局牌，人人相同
setup-daily-deal-terms = 三局随机手牌，依次对阵简单、普通和无敌。每天只计一次。
setup-officers-tagline = 八张牌桌，从厨娘到上将
setup-officers-terms = 从每位军官手里赢一张牌。{ $lanterns } 盏船灯，输一桌灭一盏。
setup-officers-opens = 战胜上将，解锁第 { $rank } 阶。
setup-officers-continue = 继续存档
setup-rank = 第 { $rank } 阶
setup-rank-prompt = 阶数
setup-rank-first = 三盏船灯，前三位军官会预告应牌。
setup-rank-no-replies = 军官都不预告应牌。
setup-rank-steep = 军官的手牌更强，也不预告应牌。
setup-rank-two-lanterns = 只有两盏船灯，军官手牌更强，也不预告应牌。
setup-rank-perfect = 此前的难关全都在，而且每位军官都无懈可击。

## The set-up of Sea Battle

setup-sea-tagline = 舰队对舰队
setup-battle = 对战
setup-battle-tagline = 布好舰队，轮流开火
setup-battle-description = 你的舰队对阵电脑的舰队。
setup-sea-easy = 随意开火，命中后也不太会追击。
setup-sea-normal = 隔格搜索，找到了就打到沉。
setup-sea-hard = 会算出每艘舰所有可能的摆法。
setup-sea-impossible = 深谋远虑，还会从打完的海战中摸清你的习惯。
setup-fleet = 双方的舰队
setup-ships-note = { $length } 格，0 到 { $most } 艘
setup-ships-prompt = { $length ->
    [6] 航空母舰（6 格），0 到 { $most } 艘
    [5] 战列舰（5 格），0 到 { $most } 艘
    [4] 巡洋舰（4 格），0 到 { $most } 艘
    [3] 驱逐舰（3 格），0 到 { $most } 艘
    [2] 潜艇（2 格），0 到 { $most } 艘
    [1] 快艇（1 格），0 到 { $most } 艘
   *[other] { $length } 格的舰，0 到 { $most } 艘
}
setup-ships-limits = 请选 0 到 { $most } 之间的数。
setup-hide-wrecks = 隐藏残骸
setup-hide-wrecks-note = 击沉时只报舰名
setup-hide-wrecks-prompt = 自定规则：隐藏残骸？
setup-rules = 规则
setup-rules-fixed = 挑战赛的规则固定，人人相同。
setup-custom-description = 舰队和每条规则都由你定。
setup-fighting = 战斗
setup-touching-note = 关闭后斜角也不能挨着
setup-touching-prompt = 舰可以相邻吗？
setup-turn = 每回合
setup-turn-one = 一发
setup-turn-again = 连发
setup-turn-salvo = 齐射
setup-habits = 它学到了什么
setup-habits-short = 习惯
setup-place-ships = 布阵
setup-challenge = 挑战赛
setup-challenge-tagline = 60 发内击沉隐藏的舰队
setup-challenge-description = 在 60 发之内击沉一支隐藏的舰队。
setup-challenge-remark = 在 60 发之内击沉隐藏的五艘舰。没有人还击，获胜即可上榜。
setup-daily = 每日
setup-daily-tagline = 每天一支舰队，人人相同
setup-daily-description = 今天的挑战赛，人人相同。
setup-daily-terms = 今天所有人的挑战都一样。只计一次，从第一次开火或提示算起。每天 UTC 零点更新。
setup-daily-under-way = 你的挑战还在进行，将接着玩。
setup-daily-begun = { $name }已开始今天的挑战。
setup-daily-practice-under-way = 今天的机会已用掉，将继续你的练习对局。

## The rules of a battle, each part in a few words

rules-custom = 自定义
rules-line = { $name }：{ $turn } · { $other }
rules-fleet = 舰队 { $lengths }
rules-no-ships = 为空
rules-turn-one = 每回合一发
rules-turn-again = 命中可连发
rules-turn-salvo = 每舰一发
rules-touching = 舰可相邻
rules-apart = 舰不可相邻
rules-wrecks-shown = 显示残骸
rules-wrecks-hidden = 隐藏残骸

## Two people: the set-up, the invitation and the curtain

setup-two = 和朋友玩
setup-two-tagline = 同屏或联机
setup-hands = 手牌
setup-sea-two-description = 你的舰队对阵朋友的舰队，同屏或联机。
setup-sea-two-remark = 同屏时，布阵有幕布遮挡。联机时，各看各的屏幕。
invite-question = 谁来和{ $name }一起玩？
invite-vacant = 朋友
invite-toss = 抛硬币决定先手
invite-title = 和朋友玩
invite-device = 同屏
invite-device-at-sea = 在同一屏幕上轮流操作，布阵有幕布遮挡。
invite-device-at-cards = 在同一屏幕上轮流出牌，隔桌对坐。
invite-online = 联机
invite-online-tagline = 发送链接或房间码，各用各的屏幕。
invite-their-game = 朋友的对局
invite-their-choice = 玩什么由开房间的人决定。
invite-network = 局域网
invite-network-listens = 本机将在局域网的 { $address } 监听，直到你离开对局。
invite-network-any-browser = 朋友只需一个浏览器。
invite-network-no-page = 朋友也需要装有 Wardroom。
invite-host = 做主机
invite-server = 服务器
invite-server-named = 房间将开在 { $server }，在哪里都能玩，玩上几天也行。
invite-server-unnamed = 想在哪里都能玩、连玩几天，请指定你或朋友运行的 Wardroom 服务器。
invite-server-unknown = 正在查询本站是否有游戏服务器…
invite-server-absent = 本站没有游戏服务器，无法创建房间。请同屏对战，或指定服务器。
invite-open = 创建房间
invite-use-device = 同屏对战

## Joining a friend's room, and naming a server

menu-join = 加入朋友
join-title = 有房间码？
join-heading = 加入朋友的房间
join-how = 输入六个字母，或粘贴链接。
join-looks-on = 将在 { $server } 上查找房间码。
join-no-server = 请粘贴朋友的链接。若只想用六个字母加入，请先指定对方的服务器。
join-connects = 将加入 { $server } 上的房间 { $code }。
join-field = 房间码或链接
join-server = 服务器…
join-confirm = 加入
server-title = 你的服务器
server-field = 服务器地址
server-example = 例如 https://wardroom.example
server-about = 用于创建房间和查找房间码，只在你创建或加入房间时才会连接。留空则不使用。
server-about-on-page = 用于创建房间和查找房间码。留空则使用本页所在的服务器（如果有）。
server-name = 指定服务器
server-change = 更换服务器
server-save = 保存

## An online room, before its game

room-connecting = 正在连接…
room-connecting-text = 正在呼叫 { $server }。
room-open = 房间已创建
room-share = 把房间码告诉朋友，或发送链接。
room-share-hosted = 把链接发给同一网络中的朋友。
room-code-spelt = 房间码是 { $letters }。
room-copy = 复制
room-copied = 已复制
room-copy-spoken = 复制房间链接
room-not-copied = 无法复制链接，你可以念给朋友听。
room-scan = 或用手机扫码
room-scan-no-page = 扫码查看加入方法
room-fleet = 等待{ $name }布阵
room-fleet-text = 你的舰队已就位，对方一布好就开战。
room-rules = { $title }：{ $turn } · { $wrecks }
room-unreachable = 无法连接
room-retrying = Wardroom 会继续尝试连接 { $server }。
room-missing = 房间不存在
room-gone = { $server } 上已没有这个房间，可能是闲置太久了。
room-full = 房间已满
room-closed = 房间已关闭
room-closed-text = 房间在对局开始前就已关闭，不分胜负。
room-elsewhere = 已在别处打开
room-ended = 房间无法使用
room-play-here = 改在这里玩
room-other-code = 换个房间码
room-try-again = 重试
room-close = 关闭房间
room-leave = 离开
room-menu = 主菜单
room-seat-own = 你 · { $state }
room-seat-free = 尚未加入
room-where = 房间在哪
room-where-server = 在服务器 { $server } 上。
room-where-hosted = 在本机上，监听 { $server }，直到你离开。
room-who = 谁能加入
room-who-text = 最先使用链接或房间码的人入座，无需账号。
room-leaving = 如果你离开
room-leaving-server = 入座后，座位会一直为你保留。点菜单里的“继续”即可回来。
room-leaving-hosted = 对局会暂停并保存。点菜单里的“继续”即可再做主机。
curtain-heading = 请把设备交给{ $name }
curtain-first = { $other }，{ $name }布阵时请回避。
curtain-second = { $other }的舰队已藏好。{ $other }，轮到{ $name }布阵，请回避。
curtain-tossed = 硬币决定由{ $name }先开火
curtain-swapped = 这次由{ $name }先开火
curtain-whole = { $heading }。{ $text }{ $start }。
curtain-open = 我是{ $name }，拉开幕布
curtain-key = 按 { $key } 拉开幕布。
curtain-menu = 菜单

## The set-up of Battleboats

setup-battleboats = 猎艇行动
setup-battleboats-tagline = 带上道具，独自出猎
setup-boats-tagline = { $side } × { $side } 格，{ $boats } 艘艇
setup-boats-remark = 用尽量少的回合击沉隐藏的舰队。
setup-boats-mode = { $side } × { $side } 格，{ $boats } 艘艇，导弹、无人机和定位各可用 { $uses } 次。

## The help

help-title = 玩法说明
help-page = 第 { $page }/{ $pages } 页
help-page-spoken = 第 { $page } 页：{ $title }
help-previous = 上一步
help-guide = 玩一局教学局，边玩边学

## The help's pictures

help-adds = 加 { $value } 点
help-scores = 得 { $points } 分
help-you = 你
help-computer = 电脑
help-total = 总点数 { $total }
help-total-bust = { $total } 爆牌
help-most-points = 分高者胜
help-only-ends = { $target } 点只是结束本局
help-penalty = 5 没出，扣 3 分
help-bonus = 赢下本局，加 5 分
help-target = 目标为 { $target }
help-take-tile = 拿走对方的牌
help-move-mark = 或只要印记
help-medal-shots = { $count } 发以内
help-medal-turns = { $mode }：{ $count } 回合

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = 目标
help-example = 实战示例
help-primes-goal = 分高者胜，21 点只是结束本局。
help-primes-goal-text = 你和电脑轮流出牌。每出一张，出牌者得分，同时抬高双方共用的总点数。凑到 21 点没有奖励，要紧的是在本局结束时领先。
help-tiles = 牌
help-tiles-gist = 牌越小，得分越高。
help-tiles-text = 每一局，你和电脑都各持这五张明牌。抛硬币决定先手，然后轮流各出一张，不能不出。牌的点数计入总点数，分数归出牌者。
help-winning = 胜负
help-winning-gist = 总点数达到或超过 21，本局结束。
help-winning-text = 此时手里还留着 5 的一方扣 3 分。分高者赢下本局，再加 5 分；同分则都不加。所有局都要打完，胜局多者赢得整场，胜局相同则为平局。
help-round-gist = 你先手，以 19 比 7 获胜。
help-round-text = 你的 3、5、1、2 共得 14 分。电脑的 1、7、2 共得 10 分，因为 5 没出，扣 3 分。你的分更高，再得 5 分获胜奖分。
help-bust = 爆牌
help-bust-gist = 让总点数超过 21 的牌会结束本局，且不得分。
help-bust-text = 随时都可以爆牌，爆掉的 5 也算出过。图中你故意爆牌，电脑的 5 留在了手里，于是你以 4 比 3 获胜（未计奖分）。
help-house-rules = 自定规则
help-house-rules-gist = 完美应对下，先手必胜。
help-house-rules-text = 想公平些，可以轮流先手，只在第一局抛硬币；也可以在 15 到 30 之间另选目标。目标为 22 到 28 时，完美应对的结果是平局。
help-dealt = 随机手牌
help-dealt-gist = 双方各发五张明牌。
help-dealt-text = 其余与经典玩法相同，目标在 23 到 30 之间。对阵电脑时，每副牌都能赢。牌上的金币显示它此刻的得分，“推演”可以先试着替双方出牌。每日牌局就是这样的三局，人人相同。
help-marks = 印记
help-marks-gist = 出牌时机对了，印记就能加分。
help-marks-text = 爆牌没有加分；每局的第一张牌没有“上一张”可比。
help-officers = 军官擂台
help-officers-gist = 利用军官的习惯，依次战胜八位军官。
help-officers-text = 每桌两局，合计分高者胜，单局获胜不加 5 分。输一桌，三盏船灯就灭一盏，打平没有损失，两种情况都要重打。你有三次提示，不能悔牌。战胜上将即可解锁下一阶。
help-chest = 水手箱
help-chest-gist = 每赢一桌，你的水手箱就更强。
help-chest-text = 拿走军官的一张牌，或把它的印记移到你没有印记的牌上。每局开始前从箱中选出手牌：五张点数各不相同，其中必须有 5。光靠起始的牌，可打不过后面的军官。
help-sea-goal = 抢先击沉敌方的整支舰队。
help-sea-goal-text = 你和电脑各在 10 × 10 的棋盘上藏好同样的舰队，轮流向一格开火。一艘舰的所有格子都中弹就会沉没。电脑看不到你的舰。
help-battle = 战斗
help-battle-gist = 你先开火，之后不论中与不中，每人一发。
help-battle-text = 舰可横放或竖放，可以相邻，不能重叠。打过的格子不能再打，误选也没有损失。战斗持续到一方全军覆没。
help-battle-caption = 两艘相邻的舰、两发未中、一发命中和一处残骸。
help-line-gist = 相邻两格命中，就能看出舰的走向。
help-line-text = 你命中 D2，上方的 D1 未中，又命中 E2，那么就该试 C2 和 F2。最后一格中弹后，舰就会沉没，报出舰名并显示残骸。隐藏残骸时则只报舰名，和纸上玩法一样。
help-line-caption = 试试这条线的两端。
help-rule-sets = 其他规则
help-rule-sets-gist = 按你从小玩的规则来，或自己搭配。
help-rule-sets-text = 前几页讲的是 Wardroom 规则。经典规则采用盒装桌游的舰队，长度为 5、4、3、3、2，并隐藏残骸。俄式和齐射见后两页。开局设置里也可以只改一项：舰队、能否相邻、回合或残骸。
help-russian = 俄式规则
help-russian-gist = 舰不可相邻，命中就能接着打。
help-russian-text = 舰队有一艘 4 格舰、两艘 3 格舰、三艘 2 格舰和四艘 1 格快艇。各舰连斜角也不能相邻，所以残骸周围的格子会标为已排除，不能再打。命中或击沉后可以再打一发。
help-russian-caption = 圆点标出残骸周围已排除的海域。
help-salvo = 齐射规则
help-salvo-gist = 每艘未沉的舰各打一发，同时开火。
help-salvo-text = 舰队与经典规则相同，所以开局有五发，每沉一艘就少一发。每发瞄准不同的格子，开火前都可以撤回。结果按瞄准的顺序报出。残骸不显示。
help-salvo-caption = 五发齐射：两发追击，三发搜索。
help-two-people = 和朋友玩
help-two-at-sea-gist = 和朋友同屏或联机对战，规则任选。
help-two-at-sea-text = 同屏时，布阵有幕布遮挡，之后两张棋盘都只显示弹着点和残骸。联机时，把房间链接或房间码发给朋友；对局会保存，玩上几天也行。抛硬币决定谁先开火，再战时交换先手。没有提示，双方都可以认输。
help-two-at-cards-gist = 和朋友同屏或联机，玩随机手牌或经典。
help-two-at-cards-text = 抛硬币决定先手，之后轮流先手。每副牌在完美应对下都是平局。没有提示，双方都可以认输。同屏时，悔牌一次收回一张。联机时，把房间链接或房间码发给朋友；对局会保存，玩上几天也行。“战绩”里记着你们的交手记录。
help-challenge = 挑战赛
help-challenge-gist = 你没有舰队，要用 60 发击沉五艘舰。
help-challenge-text = 它们分别长 6、5、4、3、2 格，第 60 发击沉也算赢。获胜即可上榜：发数少者在前，相同则日期早者在前。用了提示、指定了种子或从文件打开的对局都算练习，不计排名。不能悔棋。
help-boats-goal = 用尽量少的回合击沉隐藏的舰队。
help-boats-goal-text = 标准模式是 8 × 8 格、5 艘艇，专家模式是 12 × 12 格、10 艘艇。没有人还击。你有三种道具，标准模式各可用一次，专家模式各两次。
help-hunt = 搜猎
help-hunt-gist = 开火计一回合、一发炮弹，道具只计一回合。
help-hunt-text = 艇或横或竖，可以相邻。格子记作 (x,y)：先列后行，左上角是 (0,0)。用了提示的对局算练习，不计排名。
help-hunt-caption = (2,0) 未中，(3,2) 命中。
help-missile = 导弹
help-missile-gist = 打击以目标为中心的 3 × 3 格。
help-missile-text = 超出棋盘的部分不算。可以覆盖打过的格子，也可能一次击沉多艘艇。
help-missile-caption = 导弹打向 (2,2)，覆盖 (1,1) 到 (3,3)，命中两格。
help-drone = 无人机和定位
help-drone-gist = 它们只负责找艇，还得你来打。
help-drone-text = 无人机会数出一行或一列中有艇的格数，中弹和已沉的也算。定位会标出尚未沉没、也未标出过的最短的艇。
help-drone-caption = 若第 1 行探到 3 格，其余就都是海水。下方是一艘标出的艇。
help-medals = 奖牌
help-medals-gist = 越快击沉舰队，奖牌越好。
help-medals-text = 挑战赛和猎艇行动设有金、银、铜牌线，依据电脑各难度的成绩划定。对局结束后，你还能看到“困难”打同一支舰队的成绩。
help-at-table = 牌桌操作
help-at-table-gist = 点击一张牌、把它拖上桌，或按它的数字。
help-at-table-text = 触屏时，点一下拿起，再点一下打出。也可以用方向键和 Enter。会爆的牌有标示。“提示”给出最佳的牌和理由，“悔牌”收回你本局的上一张牌，“菜单”可暂停。每一步都会保存。
help-at-chart = 海图操作
help-at-chart-gist = 点击格子开火，或用方向键和 Enter。
help-at-chart-text = 触屏时，点一下瞄准，再点一下开火。“提示”显示每一格有舰的概率，“菜单”可暂停。每一步都会保存。
help-at-chart-powers = 要用道具，先按它的按钮或数字选中。无人机有两个按钮，分别扫描行和列。

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = 一帆风顺！
terminal-prompt-with-usual = { $prompt } [{ $usual }]：
terminal-yes-or-no = 请回答 {"yes"} 或 {"no"}。
terminal-yes-words = 是 好
terminal-no-words = 否 不
terminal-after-game = { $offer }？或输入 {"review"}
terminal-aside = { $offer }：输入 { $keyword }。
terminal-yes-no-or-review = 请回答 {"yes"} 或 {"no"}，或输入 {"review"}。
terminal-undone = 已收回你的上一张牌和对方的应牌。
terminal-undone-for-two = 已收回上一张牌。
terminal-menu-prompt = 你的选择：
terminal-menu-saves = { $count ->
    [0] 存档的其他选项
   *[other] 其他存档：{ $count }
}
terminal-menu-habits = 习惯：“无敌”在海战中对你的了解
terminal-menu-daily = { $title }（{ $state }）
terminal-menu-open-room = 朋友：创建房间，和朋友联机
terminal-menu-join-room = 加入：用链接或房间码进入朋友的房间
terminal-menu-guide = 教学局：边玩边学质数 21 点
terminal-register = { $rule }输入 {"m"} 返回菜单。
terminal-register-prompt = 你的名字：
terminal-register-prompt-suggesting = 你的名字 [{ $suggestion }]：
terminal-register-help = { $rule }请输入名字，或 {"menu"}、{"quit"}。
terminal-saves = 你的存档，最新的在前：
terminal-saves-line = { $title }：{ $detail }
terminal-saves-prompt = 输入编号继续该对局，或输入“{"give up"} 1”、{"menu"}：
terminal-saves-limits = 请选 1 到 { $count }，或放弃一个，如：{"give up"} 1
terminal-saves-over = 那场对局已经结束了。
terminal-puzzles-tally = { $name }：{ $tally }，{ $stars }。
terminal-puzzles-prompt = 残局编号、{"target"} N，或用 {"dealt"} 切换到随机手牌
terminal-puzzles-dealt-prompt = 残局编号、{"set"} N 或 {"classic"}
terminal-puzzles-no-such-set = 组号是 1 到 { $most } 的数，如：{"set"} 2
terminal-puzzles-limits = 请选 1 到 { $count } 号残局，或换个列表，如 {"target"} 24 或 {"set"} 2。
terminal-setup = 按 Enter 采用括号中的答案，输入 {"m"} 返回菜单。
terminal-setup-newcomer = 分高者胜，21 点只是结束本局。想通过教学局入门，请先输入 {"m"}，再输入 {"g"}。
terminal-setup-newcomer-dealt = 分高者胜，达到目标只是结束本局。想通过教学局入门，请先输入 {"m"}，再输入 {"g"}。
terminal-setup-free-hints = 征程中不能悔牌，用掉 { $hints } 次提示也不会变成练习。
terminal-setup-game = 游戏
terminal-setup-limits = 请选 1 到 { $count }，或输入名称。
terminal-setup-other-rules = 其他规则
terminal-setup-other-rules-description = 用经典、俄式、齐射或自定义规则对阵电脑。
terminal-help-guide = 想玩质数 21 点的教学局，请在菜单输入 {"g"}。
terminal-help-value = 点数
terminal-help-points = 得分
terminal-help-side = 出牌方
terminal-help-tile = 牌
terminal-help-total = 总点数
terminal-help-you = 你
terminal-help-computer = 电脑

## Two people at the terminal

terminal-friend-prompt = 朋友的名字：
terminal-friend-prompt-suggesting = 朋友的名字 [{ $suggestion }]：
terminal-friend-online = 这是同屏对局。想联机，请先输入 {"m"}，再输入 {"f"}。
terminal-friend-help = 请输入第二位玩家的名字，或 {"menu"}、{"quit"}。
terminal-curtain-prompt = { $name }，确认只有你能看到屏幕后，输入 {"ready"}：
terminal-curtain-again = 输入 {"ready"} 开始布阵，或输入 {"menu"}、{"quit"}。
terminal-who-resigns = 请说明谁认输：{"resign"} { $one } 或 {"resign"} { $other }。
terminal-head-to-head = { $tally }。
terminal-named-tile = { $name }出牌（{ $tiles }），或 {"u"}、{"resign"}、{"?"}、{"m"}、{"q"}：
terminal-named-tile-again = 请输入牌的点数，或 {"undo"}（{"u"}）、{"resign"}、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-named-dealt-tile = { $name }出牌（{ $tiles }），或 {"lay"}、{"marks"}、{"u"}、{"resign"}、{"?"}、{"m"}、{"q"}：
terminal-named-dealt-tile-again = 请输入牌的点数，用 {"lay"}（{"l"}）推演，用 {"marks"} 查看印记说明，或输入 {"undo"}（{"u"}）、{"resign"}、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-named-bust = { $name }出 { $tile } 会爆牌：{ $total }。
terminal-named-tile-ends = { $name }出 { $tile } 会结束本局。{ $outcome }。
terminal-sea-target = { $title }（向这里开火）
terminal-sea-named-move = { $progress }，轮到{ $name }。输入格子、{"print"}、{"resign"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-sea-named-salvo = { $progress }，轮到{ $name }。输入 { $count } 个格子、{"print"}、{"resign"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-placing-hide = 按 Enter 藏起舰队，或输入 {"r"}、{"u"}、{"c"}：

## Online, at the terminal

terminal-join-prompt = 房间链接或房间码：
terminal-server-none = 房间要开在双方都能连上的服务器上。想自己运行一个，请看 {"wardroom serve --help"}。
terminal-server-prompt = 服务器地址：
terminal-server-prompt-suggesting = 服务器地址 [{ $server }]：
terminal-online-calling = 正在呼叫 { $server }
terminal-online-invitation = 房间已创建，房间码是 { $code }。把这个链接发给朋友：
terminal-online-game = 你正在房间 { $code } 与{ $name }对战：{ $title }。
terminal-online-tile = 你出牌（{ $tiles }），或 {"signal"}、{"resign"}、{"?"}、{"m"}、{"q"}：
terminal-online-tile-again = 请输入牌的点数，或 {"signal"}、{"resign"}、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-online-dealt-tile = 你出牌（{ $tiles }），或 {"lay"}、{"marks"}、{"signal"}、{"resign"}、{"?"}、{"m"}、{"q"}：
terminal-online-dealt-tile-again = 请输入牌的点数，用 {"lay"}（{"l"}）推演，用 {"marks"} 查看印记说明，或输入 {"signal"}、{"resign"}、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-online-move = { $progress }。输入格子、{"print"}、{"signal"}、{"resign"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-online-salvo = { $progress }。输入 { $count } 个格子、{"print"}、{"signal"}、{"resign"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-placing-send = 准备好后按 Enter，或输入 {"r"}、{"u"}、{"c"}：
terminal-online-signals = 输入 {"signal"}，后面接 { $names }。
terminal-online-nobody-hears = 朋友不在，看不到信号。
terminal-online-in-review = 请先输入 {"done"} 关闭复盘。
terminal-online-unconfirmed = 服务器还没确认你的上一步，可能需要重走一次。
terminal-online-saved = 对局已保存。想回来时，在菜单输入 {"c"}。
terminal-waiting-guest = 等待朋友加入。
terminal-waiting-fleet = 等待{ $name }布阵。
terminal-waiting-move = 等待{ $name }行动。
terminal-waiting-rematch = 等待{ $name }接受再战。
terminal-waiting-how = 等待时可以输入 {"signal"}、{"resign"}、{"menu"} 或 {"quit"}。
terminal-waiting-held = 已记下，轮到你时执行。输入 {"clear"} 可撤回。
terminal-waiting-cleared = 现在没有等待执行的操作。

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = 此处的输出无法清除，所以不显示舰队。
terminal-blind-echo = 你输入的内容会留在屏幕上。按 Enter 可随机布阵，谁也看不到。
terminal-blind-count = { $title }：已布置 { $placed }/{ $total }。
terminal-blind-diagonal = 这艘舰既不是横放也不是竖放。
terminal-blind-off-board = 这艘舰超出了棋盘。
terminal-blind-length = 你输入的长度是 { $typed }，而这艘舰长 { $length } 格。
terminal-blind-touch = 这艘舰与另一艘相邻。
terminal-blind-overlap = 这艘舰与另一艘重叠。

## Records

records-title = { $name }的战绩
records-title-everyone = 所有人的战绩
records-guest = 访客
records-open = 打开对局
records-show-player = 查看{ $name }
records-tab-games = 对局
records-tab-results = 胜负
records-tab-progress = 进步
records-tab-rankings = 排行
records-tab-awards = 嘉奖
records-tab-games-note = 每场对局及其复盘
records-tab-results-note = 胜场与连胜
records-tab-progress-note = 看看你长进了多少
records-tab-rankings-note = 所有人的最好成绩
records-tab-awards-note = 你获得的嘉奖
records-log = 航海日志
records-blank = 日志还是空白的
records-no-games = 还没有对局。每打完一场都会记在这里，并可复盘。
records-no-results = 还没有对局。你在各难度的胜场和连胜会记在这里。
records-no-progress = 还没有对局。玩上几场，这里就会画出你的航迹。
records-play = 玩一场
records-page = { $first }–{ $last }，共 { $count } 项
records-previous-games = 上一页对局
records-next-games = 下一页对局

## Records: a past game's details, which are listed with dots between them

records-won-in-turns = { $turns } 回合获胜
records-won-in-shots = { $shots } 发获胜
records-won = 获胜
records-drawn = 平局
records-lost = 落败
records-abandoned = 放弃
records-rounds-won = { $won }:{ $lost } 胜
records-rounds-drawn = { $won }:{ $lost } 平
records-rounds-lost = { $won }:{ $lost } 负
records-rank = 第 { $rank } 阶
records-officers-beaten = { $count ->
    [0] 未战胜军官
   *[other] 战胜 { $count } 位军官
}
records-lanterns = 剩 { $count } 盏船灯
records-accuracy = 准确率 { $accuracy }%
records-practice = 练习
records-no-review = 无复盘
records-review = 复盘 →

## Records: how many games ended each way

results-won = { $count } 胜
results-drawn = { $count } 平
results-lost = { $count } 负
results-abandoned = { $count } 场放弃
results-practice = { $count } 场练习
results-streak = 当前 { $streak } 连胜，最高 { $best }
head-to-head-leads = { $drawn ->
    [0] { $leader }以 { $won }:{ $lost } 领先{ $other }
   *[other] { $leader }以 { $won }:{ $lost } 领先{ $other }，另有 { $drawn } 场平局
}
head-to-head-level = { $drawn ->
    [0] { $one }与{ $other }战成 { $won }:{ $won }
   *[other] { $one }与{ $other }战成 { $won }:{ $won }，另有 { $drawn } 场平局
}
results-title = 按游戏和难度
results-total-played = 总场数
results-total-won = 正式胜场
results-total-streak = 最高连胜
results-total-spoken = { $label }：{ $figure }
results-share-won = 胜率 { $share }
results-previous = 上一页胜负
results-next = 下一页胜负
results-spoken = { $counts }。{ $form }
results-streak-rule = 连胜即连续获胜。放弃对局或用了提示后落败都会中断连胜，存档离开则不会。

## Records: graphs of progress

progress-previous-game = 上一种游戏
progress-next-game = 下一种游戏
progress-accuracy = 准确率（%）；空心圆为练习
progress-accuracy-since = { $date }以来的准确率（%）；空心圆为练习
progress-officers = 战胜的军官数；空心圆为练习
progress-officers-since = { $date }以来战胜的军官数；空心圆为练习
progress-shots = 获胜所用发数；空心圆为练习
progress-shots-since = { $date }以来获胜所用发数；空心圆为练习

## Rankings

ranking-title-challenge = 挑战赛排行榜
ranking-title-daily = 每日挑战
ranking-title-daily-deal = 每日牌局
ranking-title-bests = { $game }排行榜
ranking-places = 光荣榜
ranking-tries = 每日记录
ranking-free = 空缺
ranking-practice = 练习
ranking-begun = 已开始
ranking-out-of-shots = 炮弹耗尽
ranking-place = 第 { $place } 名：{ $score }，{ $name }，{ $date }。
ranking-try = { $score }，{ $name }，{ $date }。
ranking-latest = { $title }。{ $line }
ranking-no-tries = 还没有人玩过。
ranking-no-wins = 还没有正式胜场，第一名虚位以待。
ranking-more-in-records = 全部 { $count } 条见“战绩”。
ranking-previous = 上一个榜单
ranking-next = 下一个榜单
ranking-previous-places = 上一页名次
ranking-next-places = 下一页名次

## Records in the terminal

terminal-ranking-empty = 还没有胜场。
terminal-ranking-latest = 本场
terminal-ranking-more = 另有 { $count } 条
terminal-results-title = { $name }的胜负
terminal-records-no-games = 还没有对局。
terminal-records-prompt = 输入对局编号复盘，或按 Enter 继续：
terminal-records-prompt-all = 输入对局编号复盘，输入 {"all"} 查看完整排行榜，或按 Enter 继续：
terminal-records-answers = 请输入列表中的编号，或按 Enter。
terminal-records-no-review = 这场对局没有复盘。

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = 你的首胜
honour-first-challenge = 挑战赛首胜
honour-first-daily = 每日挑战首胜
honour-first-daily-deal = 每日牌局首胜
honour-first-campaign = 征程首次通关
honour-first-standard = 标准模式首胜
honour-first-expert = 专家模式首胜
honour-first-win-at = { $level }难度首胜
honour-fewest-turns = 新纪录：{ $turns } 回合
honour-fewest-shots = 新纪录：{ $shots } 发
honour-streak = { $wins } 连胜
honour-first-place = 荣登榜首
honour-place = 排行榜第 { $place } 名

## Commendations

commendations-title = 嘉奖
commendations-count = 已获得 { $earned }/{ $all }
commendations-rule = { $count }。练习不计嘉奖。
commendations-previous = 上一页嘉奖
commendations-next = 下一页嘉奖
commendations-earned = { $title }：{ $deed }获得于 { $date }。
commendations-unearned = { $title }：{ $deed }尚未获得。
commendations-fresh = 新嘉奖
commendations-fresh-of = 新嘉奖 { $number }/{ $count }
commendations-news = 新嘉奖：{ $title }。{ $deed }
terminal-commendations-title = { $name }的嘉奖：{ $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = 分毫不差
deed-exact-finish = 正中目标，赢下一局。
award-deliberate-bust = 破釜沉舟
deed-deliberate-bust = 故意爆牌，赢下一局。
award-clean-sweep = 横扫千军
deed-clean-sweep = 在三局或更长的对局中全胜。
award-three-marks = 满旗高挂
deed-three-marks = 一局中触发三个印记。
award-card-sharp = 牌桌高手
deed-card-sharp = 用随机手牌战胜“无敌”。
award-four-officers = 船到中流
deed-four-officers = 结束征程时已战胜四位军官。
award-admiral = 请上座
deed-admiral = 战胜上将。
award-every-lantern = 灯火通明
deed-every-lantern = 船灯一盏不灭，战胜上将。
award-top-rank = 海军元帅
deed-top-rank = 在第五阶战胜上将。
award-forty-shots = 四十不惑
deed-forty-shots = 在 40 发以内赢下挑战赛。
award-eight-hits = 八发八中
deed-eight-hits = 连续八发命中。
award-last-ship = 孤舰凯旋
deed-last-ship = 以至少五艘舰出战，仅剩一艘时获胜。
award-no-ship-lost = 全员返航
deed-no-ship-lost = 以至少五艘舰出战，一艘不沉获胜。
award-giant-killer = 屠龙勇士
deed-giant-killer = 在海战棋中战胜“无敌”。
award-four-hits = 一箭四雕
deed-four-hits = 在猎艇行动中一枚导弹命中四格。
award-no-powers = 全凭眼力
deed-no-powers = 不用道具，赢得猎艇行动的奖牌。
award-gold-at-boats = 一港之主
deed-gold-at-boats = 赢得猎艇行动的金牌。
award-every-game = 老水手
deed-every-game = 三种游戏各赢一次。
award-both-dailies = 连值两班
deed-both-dailies = 赢下同一天的每日挑战和每日牌局。
award-seven-days = 海上七日
deed-seven-days = 连续七天完成每日挑战或每日牌局。

## A review

review-whole-game = 全场总览
review-place-tile = 第 { $round } 局第 { $tile } 张
review-place-table = { $officer }，第 { $round } 局第 { $tile } 张
review-place-move = 第 { $number }/{ $total } 步
review-place-turning = 转折点。{ $place }
review-turning-point = 转折点
review-see-whole-game = 全场总览
review-toss-decided = 硬币定了胜负
review-start-decided = 先后手定了胜负
review-hands-decided = 手牌定了胜负
review-win-kept = 守住了胜势
review-deal-won = 这副牌有必胜的打法，而且一张都没出错。打得好。
review-deal-not-won = 面对最佳打法，这手牌赢不了本局。没有失误。
review-table-won = 这两手牌能拿下这桌，而且一张都没出错。打得好。
review-table-not-won = 出牌没有失误，但所选的手牌拿不下这桌。
review-start-won = { $starter ->
    [player] 先手有必胜的打法，而且一张都没出错。打得好。
   *[computer] 后手有必胜的打法，而且一张都没出错。打得好。
}
review-start-tied = 这局赢不了：最佳打法下是平局，而平局守住了。
review-start-lost = { $starter ->
    [player] 这局赢不了。我是后手，始终没给过机会。没有失误。
   *[computer] 这局赢不了。我是先手，始终没给过机会。没有失误。
}
review-turned-mistake = 这个失误最关键。
review-turned-aim = 这一步若瞄得更好，收获最大。
review-turned-unwinnable = 即便如此，这局也赢不了。
review-turned-table-unwinnable = 即便如此，所选的手牌也拿不下这桌。
review-turned-slip = 它决定了本局的胜负。
review-turned-good-luck = 没有失误，就看运气了，这一步最走运。
review-turned-bad-luck = 没有失误，就看运气了，这一步最倒霉。
review-unwinnable = 以我的打法，第 { $rounds } 局{ $count ->
    [1] 是赢不了的。
   *[other] 都是赢不了的。
}
review-tables-unwinnable = 有 { $count } 桌靠所选的手牌是拿不下的。
review-accuracy = 准确率 { $accuracy }%
review-marking = 评分中…
review-marked-so-far = 已评 { $marked }/{ $total } 步。
review-won = { $player }获胜：最佳 { $best } 步，尚可 { $fine } 步，失误 { $mistakes } 步。
review-drew = { $player }战平：最佳 { $best } 步，尚可 { $fine } 步，失误 { $mistakes } 步。
review-lost = { $player }落败：最佳 { $best } 步，尚可 { $fine } 步，失误 { $mistakes } 步。
review-unfinished = 目前：最佳 { $best } 步，尚可 { $fine } 步，失误 { $mistakes } 步。
review-accuracy-of-two = 准确率：{ $name } { $accuracy }%，{ $other } { $others }%
review-two-won = { $name }赢得本场。
review-two-drew = 本场战平。
review-grades-of = { $name }：最佳 { $best } 步，尚可 { $fine } 步，失误 { $mistakes } 步。
review-two-win-kept = { $name }从本局一开始就有必胜的打法，而且一张都没出错。
review-two-tie-held = 最佳打法下这局是平局，结果也正是如此。
review-skill = 技术：瞄准欠佳，预计少中 { $hits } 发。
review-good-luck = 运气好，多中 { $hits } 发。
review-bad-luck = 运气差，少中 { $hits } 发。
review-paragraph = { $place }。{ $heading }。{ $comment }
review-paragraph-graded = { $place }。{ $heading }。{ $grade }。{ $comment }
review-spoken = 复盘。{ $paragraph }
review-spoken-marking = 复盘。教练正在评分。
review-share = 分享
review-previous-move = 上一步
review-next-move = 下一步
review-next-mistake = 下个失误
review-try-again = 重试
review-as-practice = 作为练习
review-try-again-spoken = 重试，作为练习
review-tile-played = 实战
review-tile-computers = 电脑
review-tile-better = 更好
review-total-best = 最佳 { $count }
review-total-fine = 尚可 { $count }
review-total-mistakes = 失误 { $count }
review-graph-your-lead = 完美应对下，你在本局的领先分
review-graph-lead-of = 完美应对下，{ $name }在本局的领先分
review-graph-your-table-lead = 最佳打法下，你在各桌的领先分
review-graph-table-lead-of = 最佳打法下，{ $name }在各桌的领先分
review-graph-your-hits = 你和电脑（虚线）的命中数
review-graph-hits-of = { $name }和电脑（虚线）的命中数
review-graph-hits-lead = { $name }领先的命中数
review-graph-hits-expected = 实际命中与预计命中（虚线）
review-graph-chances = 每发的命中率（%）与最佳值（虚线）

## A review in the terminal

terminal-review-prompt = 复盘：Enter、{"back"}、{"mistake"}、{"turn"}、步数、{"list"}、{"try"}、{"share"} 或 {"done"}：
terminal-review-commands = 按 Enter 看下一步，或输入 {"back"}、{"mistake"}、{"turn"}（转折点）、步数、{"list"}、{"try"}（作为练习）、{"share"}、{"done"}。
terminal-review-prompt-for-two = 复盘：Enter、{"back"}、{"mistake"}、{"turn"}、步数、{"list"}、{"share"} 或 {"done"}：
terminal-review-commands-for-two = 按 Enter 看下一步，或输入 {"back"}、{"mistake"}、{"turn"}（转折点）、步数、{"list"}、{"share"}、{"done"}。
terminal-review-no-mistake = 没有别的失误了。
terminal-review-retry = 这次重试算练习。输入 {"back"} 返回复盘。
terminal-review-unfinished = 对局结束后才能分享。

## Sharing a game

share-title = 分享这场对局
share-about = 朋友可以通过链接，或用“战绩”里的“打开对局”回放这场对局。其中含有玩家名字和日期。
share-about-daily = 其中含有当天的题目。还没玩过的朋友要先自己玩过，才能看到你的。
share-copy-link = 复制链接
share-copy-record = 复制记录
share-save-file = 存为文件
share-link-copied = 链接已复制到剪贴板。
share-record-copied = 记录已复制到剪贴板。
share-link-not-copied = 无法复制链接，你仍可以存为文件。
share-record-not-copied = 无法复制记录，你仍可以存为文件。
share-saved = 已存为 { $file }
share-not-saved = 无法保存，你仍可以复制。

## What Impossible has learned

habits-title = 它学到了什么
habits-rule = “无敌”只在海战结束后才看得到你的舰队。它按你的习惯瞄准，并藏在你最后才找的地方。
habits-nothing = 它对你还一无所知。
habits-fleets = 它记得你的 { $fleets } 次布阵。
habits-none-seen = 它记得你的 { $fleets } 次布阵，还没看出什么习惯。
habits-ships = 你的布阵
habits-shots = 你的炮击
habits-map-ships = 它猜你的舰在哪里（%）
habits-map-shots = 你先找哪里（0 到 100）
habits-forget = 忘掉我
habits-forget-warning = 忘掉后无法恢复。
habits-forget-yes = 对，忘掉我
habits-forget-no = 保留
terminal-habits-forget = 要让它忘掉你吗？

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }，练习

## The card table: what has just happened

table-who-starts = 谁先手？
table-near-wins-toss = 你猜中硬币，先出牌。
table-far-wins-toss = 电脑猜中硬币，先出牌。
table-near-starts = 这局轮到你先手。
table-far-starts = { $officer ->
    [none] 这局轮到电脑先手。
   *[other] 这局轮到{ $officer }先手。
}
table-dealt = { $round }。{ $opening }
table-rewarded = 你的水手箱里多了一张 { $tile }。
table-explained = 电脑：“{ $reason }”
table-near-played = { $name }出 { $tile }，得 { $points } 分。
table-far-played = 这张 { $tile } 得 { $points } 分。

## The card table: how a round stands

table-round-of = 第 { $round }/{ $length } 局
table-distance-short = 还差 { $room }
table-distance-exact = 正好 { $total }
table-distance-bust = 爆牌
table-total-short = 总点数 { $total }：还差 { $room }。
table-total-exact = 总点数 { $total }：正好 { $total }。
table-total-bust = 总点数 { $total }：爆牌。
table-five-owed = 不出 5 计 { $penalty } 分
table-five-played = 5 已出
table-rounds-won = 胜局：{ $near } { $near_won }，{ $far } { $far_won }。

## The card table: on a nameplate, where there is little room

table-plate-points = { $points ->
   *[other] 分
}
table-plate-rounds = 胜局
table-plate-last = 上张
table-plate-five-owed = 还没出 5
table-plate-five-missed = 没出 5
table-last-tile = 上一张：{ $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = 分高者胜，{ $target } 点只是结束本局。
table-if-ended = 若此刻结束
table-both-rounds = 两局合计
table-working = { $points } − { $loss } =
table-preview-total = 总点
table-preview-bust = 爆牌
table-preview-score = 得分
table-preview-cleared = 免去你的 { $penalty }
table-preview-owed = 你没出 5：{ $penalty }
table-lead-tag = 领先 { $margin } 分
table-lead-tag-final = 赢 { $margin } 分
table-lead-near = 你领先 { $margin } 分
table-lead-far = 你落后 { $margin } 分
table-lead-level = 双方同分
table-outcome-won = 你 { $near } 比 { $far } 获胜
table-outcome-lost = 你 { $near } 比 { $far } 落败
table-outcome-tied = { $near } 分打平
table-outcome-hidden = 本局结束
table-would-win = 若本局此刻结束，{ $name }将赢 { $margin } 分。
table-would-tie = 若本局此刻结束，双方打平。
table-tile-makes = 你的 { $tile }：得 { $points } 分，凑成 { $total } 点。{ $verdict }。
table-tile-busts = 你的 { $tile }：{ $total } 点爆牌。{ $verdict }。

## The card table: marks, and an officer's reply

table-new-mark = 新印记
table-no-mark = 没有印记：不爆牌就得 { $points } 分。
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = 此刻不加分
table-preview-saved = 仍得 { $points } 分
table-preview-far-cleared = 免去对方的 { $penalty }
table-preview-far-owed = 对方没出 5：{ $penalty }
table-tile-fires = 你的 { $tile }：算上“{ $mark }”得 { $points } 分，凑成 { $total } 点。{ $verdict }。
table-tile-saved = 你的 { $tile }：{ $total } 点爆牌，仍得 { $points } 分。{ $verdict }。
table-far-tile-makes = 对方的 { $tile }：得 { $points } 分，凑成 { $total } 点。{ $verdict }。
table-reply = { $name }会应 { $tile }，得 { $points } 分，凑成 { $total } 点。{ $then }
table-reply-busts = { $name }会出 { $tile } 爆牌，得 { $points } 分。{ $then }
table-then-lead = 届时你领先 { $margin } 分。
table-then-trail = 届时你落后 { $margin } 分。
table-then-level = 届时双方同分。
table-typing = 输入 11 或 13 的第二位数字，或按 Enter 打出拿起的牌。
table-badge-reply = 应牌
table-badge-new = 新

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = 推演
laying-take-back = 退一步
laying-done = 完成
laying-near-next = 推演中，不会真的出牌。试一张你的牌。
laying-far-next = 推演中，不会真的出牌。现在替{ $name }试一张。
laying-over = 本局会到此结束。退一步，换种打法试试。
laying-taken-back = 已退回。总点数是 { $total }。
laying-ended = 已回到实际局面。
laying-if-ended = 若到此结束
laying-ends-here = 会到此结束
laying-near-slot = 己方 出牌
laying-far-slot = 对方 出牌

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = 爆牌
table-bust-at = 爆牌 { $total }
table-badge-best = 最佳
table-badge-better = 更好
table-badge-play = 出这张
table-badge-best-short = 最佳
table-badge-play-short = 出牌
table-badge-wins = 胜
table-badge-wins-by = 赢 { $margin } 分
table-badge-ties = 平
table-badge-ends = 收局
table-badge-ends-round = 结束本局
table-badge-loses = 负
table-badge-loses-by = 输 { $margin } 分
table-play-here = 在此 出牌
table-played-by = { $name } +{ $points }
table-gauge-total = 总点数
table-gauge-target = 目标 { $target }
table-preview-makes = +{ $tile } 凑成 { $total }
table-preview-busts = +{ $tile } 爆牌：{ $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = 提示 ×{ $left }
table-near-turn = 轮到你了
table-thinking = 思考中…
table-well-found = 好眼力
table-round-over = 本局结束
table-how-to-play = 点击一张牌、把它拖上桌，或按它的数字。
table-how-to-play-small = 选一张牌，或把它拖上桌。
table-how-to-skip = 点击或按任意键跳过。
table-how-to-skip-small = 轻触、点击或按键即可跳过。
table-far-tile-pressed = 那是电脑的牌，你的牌在下方。

## The card table: the end of a round

table-round-won = { $name }赢下本局
table-round-tied = 本局打平
table-ended-bust = { $name }出到 { $total } 点爆牌
table-ended-exact = 总点数正好到 { $target }
table-round-verdict = { $headline }。{ $ending }。
table-ending = { $ending }。
table-decision = { $ending }。加奖分前，比分为 { $won } 比 { $lost }。
table-decision-tied = { $ending }。没有获胜奖分。
table-round-no-chance = 面对最佳打法，这局是赢不了的。
table-round-tie-missed = 面对最佳打法，这局最多打平。复盘里有打法。
table-round-win-missed = 这局本来能赢。复盘里能看到转折点。
table-tally-tiles = 出牌得分
table-tally-penalty = 没出 5
table-tally-bonus = 获胜奖分
table-tally-sum = 本局得分
table-scored = { $name }出牌得 { $tiles } 分，共 { $sum } 分。
table-scored-penalty = { $name }出牌得 { $tiles } 分，没出 5 扣 { $loss } 分，共 { $sum } 分。
table-scored-bonus = { $name }出牌得 { $tiles } 分，获胜加 { $bonus } 分，共 { $sum } 分。
table-scored-both = { $name }出牌得 { $tiles } 分，没出 5 扣 { $loss } 分，获胜加 { $bonus } 分，共 { $sum } 分。
table-next-round = 下一局
table-see-result = 查看结果
table-play-a-game = 玩一场

## The card table: the end of a game

table-game-won = { $name }赢得本场
table-game-drawn = 本场战平
table-game-verdict = { $headline }。{ $rounds_won }
table-remark-won = 打得好，你战胜了“{ $level }”。
table-game-no-chance = 虽败犹荣。对手不失误，输掉的那几局都赢不了。
table-game-tie-missed = 打得顽强。输掉的局里有一局本可打平，看看复盘吧。
table-game-win-missed = 一场好较量。输掉的局里有一局本来能赢，看看复盘吧。
table-remark-drawn = 与“{ $level }”平分秋色。
table-remark-shared = 本场的对手是“{ $level }”。
table-round = 第 { $round } 局
table-round-scores = 第 { $round } 局：{ $near } 比 { $far }。
table-rematch = 再战

## The card table: marks, and the daily deal

table-mark-added = 其中 { $bonus } 分来自“{ $mark }”。
table-mark-saved = “{ $mark }”保住了得分。
table-tally-marks = 印记
table-scored-marks = 其中 { $marks } 分来自印记。
table-remark-daily-won = 打得好。明天还有新牌局。
table-remark-daily-drawn = 平分秋色。明天还有新牌局。
table-remark-daily-shared = 本场依次对阵简单、普通和无敌。

## The card table between two people, who are each called by name

table-two-people = 双人
table-named-wins-toss = { $name }猜中硬币，先出牌。
table-named-starts = 这局轮到{ $name }先手。
table-named-turn = 轮到{ $name }
table-named-tiles-pressed = 那是{ $owner }的牌，现在轮到{ $name }。
table-lead-named = { $name }领先 { $margin } 分
table-lead-named-level = 双方同分
table-outcome-named = { $name }以 { $won } 比 { $lost } 获胜
table-outcome-named-tied = { $score } 分打平
table-preview-named-cleared = 免去 { $penalty }
table-preview-named-owed = 没出 5：{ $penalty }
table-named-tile-makes = { $name }的 { $tile }：得 { $points } 分，凑成 { $total } 点。{ $verdict }。
table-named-tile-busts = { $name }的 { $tile }：{ $total } 点爆牌，得 { $points } 分。{ $verdict }。
laying-named-next = 推演中，不会真的出牌。替{ $name }试一张。
laying-next-slot = 接着 出牌
table-head-to-head = 总战绩：{ $tally }
table-by-resignation = 因认输结束
table-remark-resigned = { $name }认输了。
table-remark-two-decided = 两位都打得好。
table-remark-two-drawn = 平分秋色。
table-spoken-named-turn = 轮到{ $name }：{ $tiles }
table-spoken-named-points = { $near_name } { $near } 分，{ $far_name } { $far } 分。
table-spoken-named-held = { $name }的 { $tile }，在手中
table-spoken-named-played = { $name }的 { $tile }，第 { $order } 张打出

## The card table online. $name is the friend's.

table-online = 联机
table-waiting-for = 等待{ $name }…
table-friend-tile-pressed = 那是{ $name }的牌，你的牌在下方。

## The card table, against an officer

table-meet-cook = 会会厨娘
table-meet-cook-detail = 八位军官中的第一位
table-plate-officer = { $officer }
table-officer-says = { $officer }：“{ $words }”
table-table-of = 第 { $table }/{ $tables } 桌
table-lanterns = 船灯 { $lit }/{ $count }
table-plate-sum = 本桌合计
table-plate-sum-short = 合计
table-spoken-sum = 本桌合计：{ $sum }
table-tally-table = 本桌合计
table-sums = 本桌合计：{ $near } { $near_sum }，{ $far } { $far_sum }。
table-half-led = { $name }领先 { $margin } 分
table-half-level = 半程打平
table-taken = { $name }拿下这桌
table-tied = 这桌打平
table-decision-half = { $ending }。得分带入第 2 局。
table-decision-table = { $ending }。相差 { $margin } 分。
table-cost-nothing = 打平没有损失，这桌重打。
table-cost-lantern = 一盏船灯熄灭，还剩 { $lit } 盏。
table-cost-last-lantern = 最后一盏船灯熄灭了。
table-to-reward = 领取奖励
table-to-coach = 请教教练

## The card table, for a screen reader

table-spoken-turn = 轮到你：{ $tiles }
table-spoken-points = { $officer ->
    [none] 你 { $near } 分，电脑 { $far } 分。
   *[other] 你 { $near } 分，{ $officer } { $far } 分。
}
table-spoken-near-played = 你的 { $tile }，第 { $order } 张打出
table-spoken-rounds = 胜局：{ $won }
table-spoken-near-held = 你的 { $tile }，在手中
table-spoken-far-held = { $officer ->
    [none] 电脑的 { $tile }，在手中
   *[other] { $officer }的 { $tile }，在手中
}
table-spoken-far-played = { $officer ->
    [none] 电脑的 { $tile }，第 { $order } 张打出
   *[other] { $officer }的 { $tile }，第 { $order } 张打出
}
table-spoken-worth = { $card }，此刻值 { $points } 分。
table-spoken-scored = { $card }，得了 { $points } 分。
table-spoken-ghost = { $card }，仅为推演，可得 { $points } 分。
table-spoken-new-mark = 新印记。{ $explanation }
table-spoken-tally-line = { $label }：{ $near } { $near_figure }，{ $far } { $far_figure }。

## Dealt hands in the terminal

terminal-target = 目标是 { $target }。
terminal-dealt-terms = { $way }（{ $level }）。目标是 { $target }。
terminal-column-mark = 印记
terminal-column-now = 此刻
terminal-column-makes = 凑成
terminal-mark-and-bonus = { $mark } +{ $bonus }
terminal-lit-key = 若下一张就出这张牌，印记会触发。
terminal-new-mark = 新印记。{ $explanation }
terminal-no-marks = 这里的牌都没有印记。
terminal-ask-dealt-tile = 你出牌（{ $tiles }），或 {"lay"}、{"marks"}、{"h"}、{"u"}、{"?"}、{"m"}、{"q"}：
terminal-ask-dealt-tile-again = 请输入牌的点数，用 {"lay"}（{"l"}）推演，用 {"marks"} 查看印记说明，或输入 {"hint"}（{"h"}）、{"undo"}（{"u"}）、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-ask-puzzle-tile = 你出牌（{ $tiles }），或 {"lay"}、{"marks"}、{"?"}、{"m"}、{"q"}：
terminal-ask-puzzle-tile-again = 请输入牌的点数，用 {"lay"}（{"l"}）推演，用 {"marks"} 查看印记说明，或输入 {"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-laying-prompt = 要推演的牌、{"back"} 或 {"done"}：
terminal-laying-again = 输入要推演的牌的点数。{"back"} 退回一张，{"done"} 回到本局。
terminal-laying-nothing = 还没有推演任何牌。
terminal-laid-tile = { $name } { $tile }（{ $worth }）
terminal-laid-out = 已推演：{ $tiles }。
terminal-laid-lead = { $lead }。

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms = { $name }，目标 { $target }。
terminal-reply = 若你出 { $tile }：{ $reply }
terminal-ask-campaign-tile = 你出牌（{ $tiles }），或 {"lay"}、{"marks"}、{"h"}（剩 { $hints } 次）、{"?"}、{"m"}、{"q"}：
terminal-ask-campaign-tile-again = 请输入牌的点数，用 {"lay"}（{"l"}）推演，用 {"marks"} 查看印记说明，或输入 {"hint"}（{"h"}）、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
terminal-enter-or-review = 按 Enter，或输入 {"review"}、{"menu"}、{"quit"}。
terminal-officers-to-come = 后面还有：{ $officers }。
terminal-officer-holds = { $name }的手牌：
terminal-chest = 你的水手箱里有：
terminal-in-hand = 手牌
terminal-in-hand-idle = 手牌；印记在这桌无法触发
terminal-spare-idle = 备用；印记在这桌无法触发
terminal-spare = 备用
terminal-chest-letters = 箱中的牌用字母 {"a"} 到 { $last } 表示。
terminal-begin-prompt = 按 Enter 开始，或输入 {"marks"}：
terminal-begin-again = 赢到新牌之前，整箱牌就是你的手牌。按 Enter 开始。
terminal-hand-prompt = 按 Enter 开始，输入备用牌的字母把它换上，或输入 {"marks"}：
terminal-hand-again = 请输入备用牌的字母和要换下的牌的字母，或整手牌的五个字母。
terminal-already-in-hand = 这张牌已经在你手里了。
terminal-swap-for-which = 你手里没有可换下的 { $value }。请再输入一次它的字母，后面接要放回的牌的字母。
terminal-reward-take = 请输入你想要的牌的点数。
terminal-reward-take-or-move = 输入点数即可拿走那张牌。若只要印记，再加上箱中一张无印记牌的字母，如：{ $example }
terminal-reward-prompt = 选择奖励，或 {"marks"}：
terminal-reward-no-tile = 军官没有这张牌。请选 { $tiles }。
terminal-reward-unmarked = 军官的 { $value } 没有印记可移。
terminal-reward-marked = 你的这张 { $value } 已经有印记了。
terminal-setback-prompt = 按 Enter 重打这桌，或输入 {"review"}：

## The card table in the terminal

table-round-and-total = { $round }。{ $total }
table-column-score = 得分
table-column-won = 胜局
table-column-carried = 上局
table-column-last = 上张
table-column-tiles = 手牌
table-bust-warning = 你出 { $tile } 会爆牌：{ $total }。
table-tile-ends = 你出 { $tile } 会结束本局。{ $outcome }。
table-ask-tile = 你出牌（{ $tiles }），或 {"h"}、{"u"}、{"?"}、{"m"}、{"q"}：
table-ask-tile-again = 请输入牌的点数，或 {"hint"}（{"h"}）、{"undo"}（{"u"}）、{"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
table-ask-go-on = 按 Enter 继续，或输入 {"review"}：
table-ask-again-round-over = 本局已结束。按 Enter，或输入 {"review"}、{"undo"}、{"menu"}、{"quit"}。
table-ask-again-game-over = 对局已结束。按 Enter，或输入 {"review"}。

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = 第 { $rank } 阶 · 第 { $table }/{ $tables } 桌
campaign-lanterns = 船灯 { $lit }/{ $all }
campaign-hints = { $hints ->
    [0] 提示已用完
   *[other] 剩 { $hints } 次提示
}
campaign-brief = 第 { $rank } 阶 · { $hints } 次提示
campaign-in-prose = 第 { $rank } 阶，第 { $table } 桌，共 { $tables } 桌。{ $all } 盏船灯亮着 { $lit } 盏。剩 { $hints } 次提示。
campaign-stop-beaten = 已战胜{ $name }。
campaign-stop-next = 下一位是{ $name }，目标 { $target }。
campaign-stop-last = { $name }熄灭了你的最后一盏船灯。
campaign-stop-ahead = { $name }还在后面。
campaign-officer = { $name }
campaign-facing = 你的对手是{ $name }，目标是 { $target }。
campaign-says = { $name }说：“{ $words }”
campaign-plaque-target = 目标 { $target }
campaign-plaque-won = { $near } 比 { $far } 胜
campaign-plaque-lost = { $near } 比 { $far } 负
campaign-plaque-tied = { $near } 比 { $far } 平

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = 它在这桌无法触发。
campaign-you-start = 第 { $round }/{ $rounds } 局：你先手。
campaign-officer-starts = 第 { $round }/{ $rounds } 局：{ $name }先手。
campaign-sum-ahead = 你以 { $near } 比 { $far } 领先。
campaign-sum-behind = 你以 { $near } 比 { $far } 落后。
campaign-sum-level = 双方各 { $near } 分。
campaign-begin = 开始第 { $round } 局
campaign-table-won = 你以 { $near } 比 { $far } 拿下这桌。
campaign-take = 拿走这张 { $value }
campaign-move-mark = 给你的 { $value } 加上{ $mark }
campaign-rewarded = 你的水手箱里现在有了 { $tile }。

## A campaign: a table that is lost or tied

campaign-table-lost = { $name }以 { $far } 比 { $near } 拿下这桌。一盏船灯熄灭，还有 { $lit } 盏亮着。
campaign-table-tied = 这桌 { $near } 分打平，你没有损失。
campaign-again = 重打这桌
campaign-coach-tile-title = 转折点在第 { $round } 局
campaign-coach-opening = 你开局出了 { $played }。
campaign-coach-moment = 总点数为 { $total } 时，你出了 { $played }。
campaign-coach-reply = 要是出 { $better }，{ $name }会应 { $reply }，你本来能以 { $lead } 分优势拿下这桌。
campaign-coach-ending = 出 { $better } 就能结束本局，你本来能以 { $lead } 分优势拿下这桌。
campaign-coach-hand-title = 转折点是你第 { $round } 局选的手牌
campaign-coach-hand = 从箱里换一手牌，你本来能以 { $lead } 分优势拿下这桌。
campaign-coach-hand-listed = 那手牌是 { $tiles }。
campaign-coach-hopeless-title = 不怪你的打法
campaign-coach-hopeless = 你箱里的牌怎么搭配都拿不下这桌。
campaign-coach-eased = 所以{ $name }换了一手你能赢的牌。
campaign-exhibit-before = 对方出的
campaign-exhibit-played = 你出的
campaign-exhibit-better = 更好
campaign-exhibit-reply = 应牌

## A campaign: its end

campaign-won = 军官室归你了，{ $name }
campaign-lost = 最后一盏船灯灭了
campaign-headline = { $headline }。
campaign-tale-won = 八位军官一齐起立，上将请你坐上首席。
campaign-tale-flawless = 连胜八位军官，船灯一盏未灭。这会在舰队里传上好多年。
campaign-tale-highest = 八位无懈可击的对手，全被你击败。再没有更高的一阶了。
campaign-tale-first = 哪位军官没输给过厨娘呢。椅子给你留着，随时回来。
campaign-tale-lost = 你一路打到了{ $name }面前，全军官室为你举杯。
campaign-figure = { $caption }：{ $count }。
campaign-figure-beaten = { $count ->
   *[other] 战胜军官
}
campaign-figure-points = { $count ->
   *[other] 累计得分
}
campaign-figure-marks = { $count ->
   *[other] 触发印记
}
campaign-rank-open = 第 { $rank } 阶已解锁。
campaign-hardship-replies = 那里的军官都不预告应牌。
campaign-hardship-ladder = 那里的军官手牌更强。
campaign-hardship-lanterns = 在那里你只有两盏船灯。
campaign-hardship-perfect = 那里的军官个个无懈可击。
campaign-anew = 新的征程
campaign-next-rank = 开始第 { $rank } 阶

## A campaign in the window

campaign-hand = 你的手牌
campaign-reward = 你的奖励
campaign-reward-detail = { $name }的一张牌，或它的印记。
campaign-chest = 你的水手箱
campaign-chest-count = 共 { $tiles } 张
campaign-chest-empty = 赢来的牌都放在这里。
campaign-idle = 无法触发
campaign-arriving = { $name }正在入座。
campaign-two-rounds = 两局合计分高者拿下这桌。
campaign-swap = 选一张箱中的牌换上。
campaign-swap-with = 选一张亮起的牌，与 { $value } 交换。
campaign-choose-reward = 选一张对方的牌作为奖励。
campaign-take-or-move = 拿走它，或选一张亮起的牌，只要印记。
campaign-take-tile = 它会放进你的水手箱，以后随时可用。
campaign-take-twin = 你箱里已有一张一模一样的牌。
campaign-keeps-mark = 你的 { $value } 将永久带有这个印记。
campaign-up-next = 下一位是{ $name }，目标 { $target }。
campaign-no-reward = 先选一份奖励
campaign-wait = 请稍等
campaign-coach-thinks = 教练正在回顾这一桌。
campaign-card-theirs = 对方的 { $tile }。
campaign-card-held = 你的 { $tile }，在手中。
campaign-card-spare = 你的 { $tile }，在箱中。
campaign-card-shown = { $caption }：{ $tile }。
campaign-their-hand = 对方的牌是 { $tiles }。
campaign-own-hand = 你的手牌是 { $tiles }。
campaign-keys-reach = 移到一张牌上，查看印记
campaign-keys-pick = 选中这张牌，用于交换或作为奖励

## The guided round and the puzzles, in which the computer speaks

lesson-guide = 教学局
lesson-goal = 分高者胜
lesson-guide-goal = 分高者胜，21 点只是结束本局。出你的 3：总点数加 3，你得 3 分。
lesson-guide-scored = 你得 3 分。轮到我了。
lesson-guide-five = 我的 7 只得 1 分：牌越小，分越高。5 留着不出要扣 3 分。出你的 7，让我的 5 一出就爆。
lesson-guide-crowded = 现在谁出 5 都会爆。轮到我了。
lesson-guide-search = 我领先 2 分。超过 21 点就是爆牌：牌算出过，但不得分，本局结束。你有一张牌能赢。是哪张？
lesson-guide-moral = 好眼力！你靠爆牌甩掉了 5，我的 5 却砸在了手里。玩法就这些，选简单难度和我比一场吧。
lesson-puzzle = 残局 { $number }
lesson-puzzle-task = 目标是 { $target }。只有一张牌，不管我怎么出都能赢。找到它，赢到底。
lesson-puzzle-long-task = 目标是 { $target }。你有必胜的打法，只是路还很长。坚持到底。
lesson-puzzle-depth-task = { $depth ->
    [1] 目标是 { $target }。你有一张牌能立刻获胜。留意印记，把它找出来。
   *[other] 目标是 { $target }。只有一张牌能赢，你得往后算 { $depth } 步才有把握。
}
lesson-puzzle-on-course = 不错。让我想想还有什么办法。
lesson-puzzle-play-on = 我最好的应法是 { $reply }。胜机还在，接着打。
lesson-solved = 解开了！
lesson-prize-star = 一次过关！
lesson-solved-first-try = 一次过关，奖你一颗星！
lesson-ended-on-target = 你的 { $tile } 正中目标，赢 { $margin } 分。
lesson-ended-on-target-five = 你的 { $tile } 正中目标，我的 5 没出掉，你赢 { $margin } 分。
lesson-ended-by-bust = 你出 { $tile } 爆牌，赢 { $margin } 分。
lesson-ended-by-bust-five = 你出 { $tile } 爆牌，我的 5 没出掉，你赢 { $margin } 分。
lesson-ended-by-reply = 我无路可走：我的 { $tile } 结束本局，你赢 { $margin } 分。
lesson-slip = { $result ->
    [tie] 差一点：你出 { $tile }，我应 { $reply } 就能保平。
   *[loss] 差一点：你出 { $tile }，我应 { $reply } 就能赢 { $by } 分。
}
lesson-slip-ends-round = { $result ->
    [tie] 差一点：你出 { $tile } 会结束本局，双方打平。
   *[loss] 差一点：你出 { $tile } 会结束本局，我领先 { $by } 分。
}
lesson-tile-back = 牌还给你。
lesson-leave = 离开
lesson-press-next = 请按“下一步”。
lesson-spoken = { $title }。{ $words }
lesson-printed = { $title }：{ $words }
lesson-answer = 制胜的牌是 { $tile }。
lesson-ask-tile = 你出牌（{ $tiles }），或 {"?"}、{"m"}、{"q"}：
lesson-ask-tile-again = 请输入牌的点数，或 {"help"}（{"?"}）、{"menu"}（{"m"}）、{"quit"}（{"q"}）。
lesson-ask-go-on = 按 Enter 继续：
lesson-ask-play = 按 Enter 玩一场：

## Either game online. $name is the friend's.

online-title-your-turn = 轮到你了 · Wardroom
online-friend = 你的朋友
online-friend-joined = { $name }已加入。
online-friend-away = { $name }暂时离开，对局会保留。
online-friend-back = { $name }回来了。
online-connecting = 正在连接…
online-connected = 已连接。
online-retrying = 连接中断，正在重试…
online-reconnect = 重新连接
presence-connected = 已连接
presence-connecting = 连接中
presence-lost = 未连接
presence-away = 暂离
presence-unknown = 未知
presence-own = 你的连接：{ $state }
presence-friend = { $name }的连接：{ $state }
rematch-accept = 接受再战
rematch-waiting = 等待中…
rematch-offered = { $name }邀你再战。
rematch-asked = 你已邀请{ $name }再战。
rematch-away = { $name }已离席。

## Signals, which are all that friends online can say

signal = 信号
signal-title = 给{ $name }发信号
signal-cancel = 取消
signal-hello = 你好！
signal-good-luck = 祝你好运！
signal-well-played = 打得好！
signal-oops = 哎呀！
signal-thanks = 谢谢！
signal-back-soon = 马上回来。
signal-sent = 你发出信号：“{ $words }”
signal-heard = { $name }发来信号：“{ $words }”

## After any game

sequel-new-challenge = 新的挑战赛
sequel-new-deal = 重新发牌
sequel-new-game = 新对局
sequel-rematch-for-two = 再战：{ $name }先手
sequel-back-to-review = 返回复盘
sequel-review-try = 复盘这次重试
sequel-shared = 这是分享来的对局，不计入你的战绩。
sequel-shared-practice = 这场分享来的对局是练习，不计入你的战绩。
sequel-practice = 练习不计排名，也不计连胜。
sequel-next-level = 试试“{ $level }”

## The sea games

sea-title-battle = 海战棋
sea-title-challenge = 挑战赛
sea-title-boats = 猎艇行动
sea-title-rules = { $name ->
    [Wardroom] { $name } 规则
   *[other] { $name }规则
}
sea-title-custom-rules = 自定义规则
sea-title-daily = 每日挑战 · { $day }

## What came of a move at sea

report-missed = { $who ->
    [you] 你打 { $square }，未中。
    [computer] 电脑打 { $square }，未中。
   *[named] { $name }打 { $square }，未中。
}
report-hit = { $who ->
    [you] 你打 { $square }，命中。
    [computer] 电脑打 { $square }，命中。
   *[named] { $name }打 { $square }，命中。
}
report-sank = { $who ->
    [you] 你在 { $square } 击沉了{ $ship }。
    [computer] 电脑在 { $square } 击沉了你的{ $ship }。
    [friend] { $name }在 { $square } 击沉了你的{ $ship }。
   *[named] { $name }在 { $square } 击沉了{ $owner }的{ $ship }。
}
report-again = { $who ->
    [you] 命中后可以再打一发。
    [computer] 电脑再次开火。
   *[named] { $name }再次开火。
}
report-salvo = { $who ->
    [you] 你的齐射：{ $results }。
    [computer] 电脑的齐射：{ $results }。
   *[named] { $name }的齐射：{ $results }。
}
salvo-shot-miss = { $square } 未中
salvo-shot-hit = { $square } 命中
salvo-shot-sank = { $square } 击沉{ $ship }
salvo-tally = { $hits } 发命中，{ $misses } 发未中
salvo-tally-sank = { $tally }，击沉{ $ships }
report-missile = 导弹新命中 { $hits } 格。
report-missile-sank = 导弹新命中 { $hits } 格，击沉{ $ships }。
report-sunk-ship = { $ship }
report-sunk-ships = { $ships }、{ $ship }
report-drone = 无人机在{ $line }探到 { $count } 格有艇。
report-count = { $count } 格有艇
report-marked = 已标出一艘 { $length } 格的艇，从 { $from } 到 { $to }。还得把它打沉。
report-enemy-last-ship = 敌方只剩一艘舰。
report-own-last-ship = 你只剩一艘舰。
report-named-last-ship = { $name }只剩一艘舰。
report-quote-salvo = 电脑：{ $results }。“{ $reason }”
report-quote-miss = 电脑未中：“{ $reason }”
report-quote-hit = 电脑命中：“{ $reason }”
report-quote-sinking = 电脑击沉你的{ $ship }：“{ $reason }”

## The end of a sea game

sea-headline-unfinished = 对局尚未结束
sea-headline-battle-won = { $name }赢得海战
sea-headline-fleet-sunk = { $name }全歼舰队
sea-headline-out-of-shots = 炮弹耗尽
sea-verdict = { $headline }。{ $remark }
sea-remark-fleet-lost = 电脑击沉了整支舰队，自己还剩 { $afloat } 艘。
sea-remark-fleet-lost-to = { $name }击沉了你的整支舰队，自己还剩 { $afloat } 艘。
sea-remark-got-away = 这次让敌人跑了，还剩 { $afloat } 艘没沉。
sea-remark-turns = 用了 { $turns } 回合。
sea-shots-fired = 共打了 { $shots } 发。
sea-remark-shots = 用了 { $shots } 发。
sea-remark-salvos = 用了 { $salvos } 轮齐射。
sea-remark-resigned = { $name }认输了。
sea-remark-so-far = 目前已打 { $shots } 发。
sea-margin = { $name }还差 { $hits } 次命中。
sea-margin-close = 就差一点：{ $name }只差 { $hits } 次命中。
sea-sunk-none = 未击沉敌舰。
sea-sunk-ships = 依次击沉敌舰：{ $ships }。
sea-sunk-none-by = { $name }未击沉任何舰。
sea-sunk-ships-by = { $name }依次击沉：{ $ships }。
sea-sunk-count = 击沉敌舰 { $count } 艘。
sea-sunk-count-by = { $name }击沉了 { $count } 艘。
sea-sunk-lengths = 击沉的长度依次为：{ $lengths }。
sea-boats-sunk = { $sunk ->
    [0] 有 { $total } 艘艇要找。
   *[other] 已击沉 { $sunk }/{ $total } 艘。
}
sea-boats-all-sunk = { $total } 艘艇全部击沉。
chart-play-again = 再玩一场
chart-ranking = 排行榜
sea-hits = 命中 { $made }/{ $needed }

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = 金牌
par-silver = 银牌
par-bronze = 铜牌
par-line = { $medal }：{ $measure }以内。
par-line-missed = { $medal }：{ $measure }以内，已无望。
par-left = 还剩 { $count }
par-line-within-reach = { $medal }：{ $measure }以内，{ $left }。
par-won-gold = 赢得金牌！
par-won-silver = 赢得银牌。金牌线是 { $measure }。
par-won-bronze = 赢得铜牌。银牌线是 { $measure }。
par-won-none = 铜牌线是 { $measure }。
par-benchmark = “{ $level }”打这支舰队用了 { $measure }。
par-benchmark-out-of-shots = “{ $level }”打这支舰队耗尽了炮弹。

## How a sea game stands

chart-status-your-turn = 轮到你了
chart-status-fire = 自由开火
chart-status-waiting = 敌弹来袭…
chart-status-over = 停火
chart-status-enemy-last = 击沉最后一艘
chart-status-own-last = 你只剩一艘，开火！
chart-status-one-each = 各剩一艘，开火！
chart-status-again = 命中！再来一发
chart-status-incoming-again = 敌弹再次来袭…
chart-status-named-turn = 轮到{ $name }
chart-status-named-again = { $name }再次开火
chart-status-named-next = 接下来是{ $name }
chart-salvo-number = 第 { $number } 轮齐射
chart-turn-number = 第 { $number } 回合
chart-shot-number = 第 { $number } 发
chart-shots-left = 还剩 { $count } 发
chart-turns-and-shots = { $turns } 回合，{ $shots } 发
chart-standing-shared = 分享
chart-standing-ranked = 正式
chart-standing-practice = 练习
chart-detail-level = { $level }，{ $standing }
chart-detail-wrecks-hidden = { $level }，隐藏残骸
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }，{ $standing }
chart-detail-daily = { $day }的挑战，{ $standing }

## The chart's boards

chart-enemy-waters = 敌方海域
chart-your-waters = 你的海域
chart-enemy-fleet = 敌方舰队
chart-your-fleet = 你的舰队
chart-named-fleet = { $name }的舰队
chart-named-waters = { $name }的海域
chart-mark-wreck = 已沉
chart-mark-sank = 击沉{ $ship }
chart-mark-hit = 命中
chart-mark-clear = 紧挨残骸，已排除
chart-mark-miss = 未中
chart-mark-ship = 有舰
chart-mark-untried = 未打过
chart-your-square = 你的 { $square }，{ $mark }
chart-named-square = { $name }的 { $square }，{ $mark }
chart-aimed-square = { $square }，齐射的第 { $number } 发
chart-enemy-square = { $square }，{ $mark }
chart-scan = 无人机在{ $line }探到 { $count } 格
chart-last-shot = { $who ->
    [you] 你的上一发：{ $square }，{ $result }
    [computer] 电脑的上一发：{ $square }，{ $result }
    [friend] { $name }的上一发：{ $square }，{ $result }
    [named] { $name }的上一发：{ $square }，{ $result }
   *[nobody] 上一发：{ $square }，{ $result }
}
chart-last-salvo = { $who ->
    [you] 你的上轮齐射：{ $tally }
    [computer] 电脑的上轮齐射：{ $tally }
    [friend] { $name }的上轮齐射：{ $tally }
    [named] { $name }的上轮齐射：{ $tally }
   *[nobody] 上轮：{ $tally }
}
chart-result-miss = 未中
chart-result-hit = 命中
chart-result-ship-sunk = 击沉
chart-result-boats-sunk = { $count ->
    [1] 击沉
   *[other] 击沉 { $count } 艘
}
chart-no-shot = 尚未开火
chart-how-to-fire = 点击格子，或用方向键和 { $key }
chart-how-to-aim = 点击瞄准，再点撤回
chart-how-to-aim-touch = 轻点瞄准，再点撤回
chart-how-to-fire-touch = 点两下格子即可开火
chart-better = 更好

## The chart's panels

chart-owner-enemy = 敌方
chart-owner-you = 我方
chart-afloat = 剩 { $count } 艘
chart-owner-afloat = { $owner }：剩 { $count } 艘
chart-ship-and-length = { $name }（{ $length }）
chart-stamp-sunk = 击沉
chart-class-spoken = { $owner }，{ $name }：共 { $total } 艘，剩 { $afloat } 艘
chart-tally-shots-left = { $count ->
   *[other] 剩余炮弹
}
chart-tally-turns = { $turns ->
   *[other] 已用回合
}
chart-working = 正在计算概率…
chart-first-shot = 敌舰都藏好了。打出第一发吧。
chart-own-fleet = 那是你自己的舰队。请向大棋盘开火。
chart-guide-missile-touch = 瞄准导弹：它会打击标出的 3 × 3 格。
chart-guide-missile = 点击格子发射导弹：它会打击标出的 3 × 3 格。
chart-guide-drone-row = 选一行，无人机会数出其中有艇的格数。
chart-guide-drone-column = 选一列，无人机会数出其中有艇的格数。
chart-guide-coordinates = 按“使用”，标出还没找到的最短的艇。
chart-guide-shot-touch = 轮到你了：点一下格子瞄准，再点一下开火。
chart-guide-shot = 轮到你了：点击格子，或用方向键移动后按 { $key }。
chart-opening = { $title }。{ $progress }。用方向键瞄准
chart-aim-missile = 导弹 { $square }
chart-aim-drone = 无人机扫描{ $line }
chart-aim-coordinates = 定位

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = 向{ $owner }开火
chart-named-first-shot = { $name }先向{ $owner }的海域开火。双方舰队都不显示，不必回避。
chart-named-turn = { $name }，向{ $owner }的海域开火吧。
chart-named-own-waters = 那是{ $name }自己的海域。请向{ $owner }的海域开火。
chart-ships-afloat = 还剩 { $count } 艘

## The chart online. $name is the friend.

chart-status-firing = 开火中…
chart-shot-sent = 你的炮弹正飞向 { $square }。
chart-salvo-sent = 你的齐射已经出膛。
chart-fire-sent = 炮弹飞行中…
chart-fire-awaits-friend = 等待{ $name }
chart-friends-turn = 轮到{ $name }。你可以先瞄准，轮到你时再开火。
chart-friend-fires-first = { $name }先开火。等待时你可以先瞄准。
chart-you-fire-first = 你先开火。{ $name }的舰都藏好了。
chart-rematch-starter = { $who ->
    [you] 再战时由你先开火。
   *[friend] 再战时由{ $name }先开火。
}
placing-can-sail = 起航迎战{ $name }
placing-friend-busy = { $name }正在布阵
placing-friend-ready = { $name }已就绪
placing-friend-away = { $name }暂时离开

## Aiming a salvo

salvo-guide = { $count ->
    [1] 你只有一艘舰，所以只有一发。瞄准，然后开火。
   *[other] 每艘舰一发，瞄准 { $count } 发，然后一齐开火。
}
salvo-aimed = 已瞄准 { $squares }。
salvo-shot-aimed = 第 { $number }/{ $count } 发已瞄准 { $square }。
salvo-shot-taken-back = 已撤回瞄准 { $square } 的那一发。
salvo-ready = 齐射准备就绪。
salvo-full = 已全部瞄准。开火，或选带编号的格子撤回。
salvo-aim-all = 瞄准 { $count } 发
salvo-aim-more = 再瞄 { $count } 发
salvo-fire-waiting = 开火。{ $task }

## The chart's buttons. The short forms are for a phone.

chart-power = { $power }，{ $stock }
chart-drone-row = 无人机：行
chart-drone-column = 无人机：列
chart-drone-row-short = 扫行
chart-drone-column-short = 扫列
chart-power-left = 剩 { $left } 次
chart-drone-left = 剩 { $left } 次，行列共用
chart-drone-or = 或
chart-aim-first = 先瞄准再开火
chart-fire = 开火
chart-fire-at = 向 { $square } 开火
chart-fly-drone = 扫描
chart-use-coordinates = 使用

## Placing a fleet

placing-title = 布置你的舰队
placing-title-named = { $name }，请布置舰队
placing-change-rules = 更改舰队或规则…
placing-game = { $title } · { $level }
placing-count = 已布置 { $placed }/{ $total }
placing-dock = 船坞
placing-turn-ship = 旋转此舰
placing-turn = 旋转
placing-shuffle = 随机
placing-clear = 清空
placing-start = 就绪
placing-can-start = 开始战斗
placing-can-pass = 藏好，交给{ $name }
placing-more-first = 还要布置 { $count } 艘
placing-part-first = 请先把标出的舰分开
placing-guide = 把舰拖进来，点击可旋转。按 { $next } 选下一艘，方向键移动。
placing-guide-online = { $rules }。{ $guide }
placing-guide-short = 把舰拖进来，点击可旋转。
placing-guide-touch = 把舰拖进来，轻点可旋转。
placing-no-overlap = 舰可以相邻，但不能重叠。
placing-span = { $from } 到 { $to }
placing-overlaps = 与{ $name }重叠
placing-touches = 与{ $name }相邻
placing-keep-clear = 舰不能相邻，斜角也不行。
placing-waiting = { $count } 艘待命
placing-in-hand = 已拿起
placing-all-placed = 已布置
placing-mooring = { $name }：{ $status }
placing-ship-in-dock = { $name }，在船坞中
placing-ship-on-board = { $name }，{ $berth }
placing-ship-overlapping = { $name }，{ $berth }，有重叠
placing-progress = { $title }：已布置 { $placed }/{ $total }。
placing-ship-touching = { $name }，{ $berth }，与另一艘相邻
placing-somewhere = 在棋盘上
placing-discreet = 朋友可能听得到，所以按下 { $key } 之前不会朗读格子。
placing-tell-squares = 朗读我的舰所在的格子
placing-keep-quiet = 不朗读我的舰所在的格子
placing-squares-told = 现在会朗读格子。
placing-squares-quiet = 不再朗读格子。
placing-ready-for-two = { $key }：{ $step }。
placing-in-dock = 船坞中：{ $ships }。
placing-keys = 按 { $next } 选下一艘，方向键移动，按 { $shuffle } 全部随机布置。
placing-ready = 按 { $key } 开始战斗。

## The sea games in the terminal

terminal-chart-key = {"."} 海水   {"o"} 未中   {"x"} 命中   {"#"} 残骸   {"S"} 舰
terminal-chart-key-with-clear = {"."} 海水   {"o"} 未中   {"x"} 命中   {"#"} 残骸   {"S"} 舰   {"-"} 紧挨残骸，已排除
terminal-sea-your-afloat = 你未沉各舰的长度：
terminal-sea-named-afloat = { $name }未沉各舰的长度：
terminal-sea-enemy-afloat = 敌方未沉各舰的长度：
terminal-sea-uses-left = 剩余次数：{ $stocks }
terminal-sea-missiles-left = {"missile"} { $left }
terminal-sea-drones-left = {"drone"} { $left }
terminal-sea-coordinates-left = {"coordinates"} { $left }
terminal-sea-reason = 电脑：“{ $reason }”
terminal-sea-move = { $progress }。输入格子、{"hint"}、{"print"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-sea-move-or-power = { $progress }。输入 x,y、{"missile"}、{"drone"}、{"coordinates"}、{"hint"}、{"print"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-sea-salvo = { $progress }。输入 { $count } 个格子、{"hint"}、{"print"}、{"help"}、{"menu"} 或 {"quit"}：
terminal-salvo-how = 齐射时，你每艘未沉的舰各打一发。可在一行里输入所有格子，如 {"B2 E5 H8"}，也可以逐个瞄准。
terminal-salvo-more = 已瞄准 { $squares }。再输入 { $count } 个，或 {"undo"}、{"clear"}、{"print"}：
terminal-salvo-ready = 已瞄准 { $squares }。按 Enter 开火，或 {"undo"}、{"clear"}、{"print"}：
terminal-salvo-short = 齐射还差 { $count } 个格子。
terminal-salvo-nothing = 还没有瞄准，而已打出的齐射无法撤回。
terminal-salvo-not-aimed = 没有哪一发瞄准 { $square }。
terminal-sea-missile-target = 导弹的目标 x,y：
terminal-sea-drone-course = 扫描行（{"r"}）还是列（{"c"}）：
terminal-sea-drone-line = 哪一条，0 到 { $last }：
terminal-placing-how = 输入两端的格子来布置每艘舰，如 {"A1-F1"}。也可以输入 {"random"}（{"r"}）全部重新随机布置，或 {"undo"}（{"u"}）、{"clear"}（{"c"}）。
terminal-placing-apart = 舰不能相邻，斜角也不行。{"-"} 标出须留空的海域。
terminal-placing-ship = { $name }，{ $length } 格 [{"random"}]：
terminal-placing-start = 按 Enter 开始，或输入 {"r"}、{"u"}、{"c"}：
terminal-placing-complete = 舰队已布好。按 Enter，或输入 {"random"}、{"undo"}、{"clear"}。
terminal-placing-wrong-length = { $berth } 长 { $typed } 格，而这艘舰长 { $length } 格。
