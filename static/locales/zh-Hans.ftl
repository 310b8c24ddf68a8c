### Card Trick in Simplified Chinese, model-translated from en.ftl.

## The shell

product = Card Trick
language-name = 简体中文
title = { $page } · Card Trick
tabs = 主导航
tab-table = 牌桌
tab-play = 游戏
tab-learn = 学习
tab-odds = 概率
tab-code = 编程
settings = 设置
help = 帮助
close = 关闭
dismiss = 知道了
language = 语言
translation-credit = 本译文由语言模型翻译，可能有错误。
language-not-loaded = 无法加载{ $language }。请检查网络连接。
try-again = 重试
theme = 主题
theme-system = 系统
theme-light = 浅色
theme-dark = 深色
theme-projector = 投影
numbering = 牌和位置的编号
numbering-zero = 从 0 起
numbering-one = 从 1 起
faces = 牌面显示为
faces-off = 数字
faces-on = 扑克牌
faces-why = 用扑克牌时，位置也用同样的牌名。课程里，以及牌组超过 52 张时，一律用数字。
sound = 声音和振动
stored = 保存在此浏览器中
stored-what = 你的星星、对局、代码和这些设置。任何数据都不会离开本设备，但进度文件可以把设置以外的内容带到另一台设备。
progress-save = 保存进度
progress-open = 打开进度…
progress-merged = 文件里的星星、对局和代码已与你的合并。两边都有成绩时，保留较好的。
progress-drafts-commented = 两边都有代码的地方，文件里的代码已作为注释放在你的代码下面。
progress-foreign = 它不是 Card Trick 的进度文件。
progress-newer = 它的格式版本是 { $version }，来自更新的 Card Trick。请在那里打开。
progress-malformed = 它在第 { $line } 行损坏或被截断了。
progress-unknown-entry = 它已损坏：无法理解条目“{ $entry }”。
reset = 重置…
reset-sure = 清除所有星星和设置？此操作无法撤销。
reset-keep = 保留
reset-confirm = 清除
reset-done = 你的成绩和设置已清除。
unsaved-preferences = 此浏览器不保存任何数据，关闭页面后这些设置就会失效。
unsaved-results = 此浏览器的存储已满或被禁用，关闭页面后你的星星和挑战记录就会丢失。
unsaved-deck = 此浏览器的存储已满或被禁用。想保留这段文字，请把它复制到别处。
unsaved-draft = 无法保存你的代码：此浏览器的存储已满或被禁用。关闭页面后代码就会丢失。
save-draft = 保存为文件
help-swaps = 牌正面朝上排成一行。第一位玩家看过后，可以交换几对牌。
help-turn-over = 把牌全部扣上，然后才指定目标牌。
help-flips = 第二位玩家什么也没看到，要在几次翻牌之内翻出目标牌。
help-numbers = 牌值写在牌上，位置印在牌下方的桌面上。两者都从 { $first } 数起。
help-secret = 这是怎么做到的？请看“学习”页，或在魔术结束后点“揭秘”。
help-rings = 一张牌的数值指向同号的位置。沿着这些箭头走，就会绕一个环一圈。
help-play-duel = 在对决中，你和电脑或朋友轮流切开同一副牌的环。
help-play-daily = 每日一局对所有人都一样。你第一次下完的那局就是你的结果。
help-play-practice = 三项挑战各练习魔术的一个部分。
help-duel-moving = 选两张牌，或横着划过一个环，就是走一步。选了第一张后，其他牌会显示能拿到几张。不留下可被整个拿走的环，就是安全的切法。
help-challenge = 一项挑战就是把这个魔术的某一部分玩几轮。牌下面的句子会告诉你该做什么，“提示”可以帮忙。
help-learn = “学习”会一步步讲解这个魔术。图下面的句子会告诉你接下来做什么。
help-odds-question = “概率”显示：用 S 次交换和 T 次翻牌，洗过的牌里每张都能找到的机会有多大。
help-odds-map = 在图上选一格来设定 S 和 T。颜色越深，越可能获胜。
help-odds-experiment = “发牌”会洗很多副牌并统计胜局，让你核对精确的概率。
help-code-write = 为第一位玩家写 swapCards，为第二位写 guessCard，一次完成一个任务。
help-code-run = “运行”玩一副牌。可以按交换或翻牌逐步查看，Python 还可以逐行查看。
help-code-judge = “评测”会测试约 3,000 副牌，并打开一副你的玩家输掉的。
help-class = 学生用手机输入本屏幕上的代码加入，各自寻找自己的牌。你带着他们一部分一部分地上课。
keys = 按键
keys-forward = → 或 Page Down
keys-back = ← 或 Page Up
keys-ends = Home、End
keys-ends-do = 跳到开头或结尾
keys-toggle = 空格
keys-toggle-do = 播放或暂停
keys-next = Enter
keys-next-do = 执行当前的下一步，如“指定一张牌”或“跳过”
keys-row = 按 Tab 移到牌列
keys-row-do = 方向键在牌之间移动，Enter 选中一张
keys-help = ?

## Sharing

share = 分享
share-what = 分享内容
share-link = 链接
share-moment = 当前局面
share-moment-why = 链接打开的就是你现在看到的局面，包括已走的每一步。
share-settings = 当前设置
share-settings-why = 链接会打开图中的这一格。其中也含有随机种子，所以人人做实验都得到相同的结果。
share-class = 班级链接
share-class-why = 每个人都拿到扣着的这副牌，并以自己的号码为目标牌。再举手统计，就会发现大家往往一起成功或一起失败。可以选“100 名囚犯”牌组，并把“谁翻牌”设为“你”来试试。
share-challenge = 这个挑战
share-challenge-why = 打开链接的人从第一轮起，拿到的牌都和你一样。
share-duel = 这副牌
share-duel-why = 朋友从同样的牌开始，面对同样的对手。
share-turn = 下一步
share-turn-why = 把它发给对方。对方走一步，再把链接发回来。
share-result = 我的成绩
share-result-why = 只显示你的成绩，不透露任何走法。
share-slide = 用于幻灯片
share-slide-why = 链接以演示模式打开，没有其他界面。它也可以用作 iframe 的地址。
share-page = 本页
share-page-why = 链接会从头打开本页。
share-local = 这份 Card Trick 只在你的设备上，别人点击链接是打不开的。他们可以在自己那份的“分享”里粘贴链接。
paste = 打开其他副本的链接
paste-open = 打开
paste-not-a-link = 这不是 Card Trick 的链接：它的链接里有一段以 #/ 开头。
copied = 已复制
copy-again = 再次复制
copy-link = 复制链接
copy-by-hand = 浏览器不允许本页复制。文字已选中，请按 Ctrl+C 或长按复制。
copy-secret = 复制的内容不予显示，以免泄露答案。
copy-secret-failed = 浏览器不允许本页复制，而显示文字会泄露答案。请在本局结束后再来，或复制地址栏。
qr-code = 链接的二维码
qr-too-long = 链接太长，无法生成二维码。
class-choose = 全班用的都是这副牌。请以你自己的号码（如学号）作为目标牌。
class-method = 从位置 { $position } 开始，翻出哪张牌，就去它指的位置。
class-compare = 现在比一比：找到自己号码的请举手。

## The classroom

classroom = 课堂
present = 演示
present-why = 全屏显示牌、解说和计数。用翻页笔或方向键逐步播放，按 Esc 退出。
present-leave = 退出演示
pseudocode = 伪代码
pseudocode-why = 在牌桌旁显示两位玩家的程序，并高亮当前行。
picture = 保存为 SVG
picture-why = 把当前的牌列和环存成图片，用于幻灯片。
animation = 保存为 GIF
animation-why = 把当前这一局逐步做成动画，可在 PowerPoint 和 Google 幻灯片中播放。
animation-making = 正在绘制动画…
film-target = 寻找 { $card }
animation-failed = 浏览器无法绘制动画。
cancel = 取消
offline = 保存离线副本
offline-why = 一个文件包含全部内容，双击即可打开，无需联网。
offline-keeps-game = 打开时显示当前画面
offline-failed = 无法获取副本。请检查网络连接后重试。
print = 打印
worksheet = 练习单
worksheet-why = 五副牌的纸笔练习，附答案。
worksheet-how = 种子不同，牌组就不同。答案单独打印一页。
worksheet-title = Card Trick：环与交换
worksheet-name = 姓名
worksheet-seed = 种子 { $seed }
worksheet-task = 每张牌都指向与它同号的位置。先写出每副牌的环：(1 → 6 → 2) 表示从位置 1 到 6，再到 2，再回到 1。然后用最少的交换，使每个环的长度都不超过翻牌次数。最后列出找到目标牌的各次翻牌。
worksheet-key = 答案
worksheet-key-note = 环可以从任何一处写起。其他换法只要次数不更多，且没有留下过长的环，也算对；这时翻牌过程会不同。每次翻牌先写位置，再写那里的牌。
worksheet-problem = 在 { $flips } 次翻牌内找到 { $card }。
worksheet-cycles = 环
worksheet-swaps = 交换
worksheet-flips = 翻牌
worksheet-cycle = ({ $positions })
mat = 牌垫
mat-why = 标好名称的位置，用来摆真正的扑克牌。
mat-how = 按 100% 打印，把各页依次摆好，每格放一张牌。每张牌都指出下一个位置：翻到梅花 Q，就去 Q♣ 的位置。只有 13 个位置时，只用梅花。
mat-place = 位置 { $position }
code-first = 第一位玩家
code-list-cycles = 沿箭头列出所有的环
code-while-long = 当有环长于 T，且还能交换时：
code-swap = 交换环上两张牌，切下至多 T 张
code-turn-over = 把牌扣上
code-second = 第二位玩家
code-hear-target = 得知目标牌
code-first-flip = 牌 ← 翻牌(位置[目标牌])
code-while-missing = 当牌不是目标牌，且还能翻牌时：
code-next-flip = 牌 ← 翻牌(位置[牌])
code-verdict = 若 牌 = 目标牌，则获胜

## Your own deck

deck = 牌组…
deck-title = 自定义牌组
deck-how = 从左到右输入或粘贴各张牌，用数字或英文牌名都可以。也可以用评测输入。
deck-example = 3 0 2 1    或    AS 10h Q♥ 2c
deck-preview = 读到的牌，从左到右
deck-use = 使用此牌组
deck-use-last = 使用我上次的牌组
deck-open = 打开文件…
deck-copy-task = 把本局复制为评测输入
deck-copy-bare = 复制本局牌组
deck-too-many = 这副牌有 { $cards } 张，而牌列最多显示 { $most } 张。
deck-file-refused = 未使用文件“{ $file }”。
file-too-large = 它超过了 { $limit } MiB 的上限。
deck-unreadable = 浏览器无法读取它。
presets = 或从这些牌组开始
preset-eight-cards = 八张牌
preset-one-swap = 换 1 次，翻 26 次
preset-one-cycle = 52 张连成一环
preset-reversed = 倒序
preset-full-sort = 完全排序
preset-prisoners = 100 名囚犯
preset-sample = 原题样例

## Play: the menu and the rounds

menu-stars = 不靠帮助赢得对决，或在练习中做到最优，可得三颗星。用了提示或悔棋，最多两颗；看了走法，只有一颗。
menu-practice = 练习
continue = 继续：{ $title }，第 { $level } 关
level-title = { $title }：第 { $level } 关
level-under-way = 进行中
attempt-resumed = 已回到你上次离开的地方。
start-again = 重新开始
attempt-full = 本次挑战已达到 { $most } 步的上限，不能再走了。
practice = 这是练习，不会保存任何内容。
practice-early = 这一天还没到，所以这一局只算练习。
practice-result = 你的结果
practice-game = 你的对局
level-cards = { $cards } 张牌
level-flips = 翻 { $flips } 次
level-one-deck = 靠记忆取胜
level-pen = 不显示环，只有笔
level-sabotage = 交换 { $yours } 次
stars = { $stars } 颗星，共 3 颗
all-challenges = 全部游戏
progress = 第 { $round } 轮，共 { $rounds } 轮，已赢 { $won } 轮
progress-flips = 翻牌：你 { $cost } 次，电脑 { $par } 次
round-won = 本轮获胜
round-lost = 本轮失败
round-done = 完成
next-round = 下一轮
see-results = 查看结果
concede = 结束挑战
skip = 跳过
call = 难不倒它
tool = 工具
tool-pen = 笔
tool-swap = 交换
solver-found = 电脑找到了 { $card }。
solver-missed = 电脑没找到 { $card }。
ask-nudge = 提示
ask-idea = 更多提示
ask-move = 看走法
hint-flip = 翻开位置 { $position }。
hint-swap = 交换位置 { $a } 和 { $b }。
hint-name = 指定 { $card } 这张牌。
hint-naming = 找一个仍然太长的环：上面的牌电脑一张也找不到。
hint-undo = 这样已经赢不了了：请撤销上一次交换。
hint-done = 这就够了：请按“完成”。
hint-call = 不管你怎么换，这一局电脑都会赢：请按“难不倒它”。
play-premise = 找牌就是绕环走一圈，而电脑只能翻 { $flips } 次。

## The duel. $who is 0 for the person, 1 for the solver, and 2 and 3 for two people.

duel = 对决
duel-premise = 轮流切开同一副牌的环。切下的短环归你，牌多者胜。
duel-play = 挑战{ $rival }
duel-continue = 继续对决
duel-again = 重新发牌
duel-opponents = 对手
duel-two-people = 双人对决
duel-send = 发送链接
duel-title = 与{ $rival }对决
duel-title-daily = { $day }：{ $rival }
duel-limit = 切下不超过 { $limit } 张即可拿走
duel-take-back = 悔棋
rival-hasty = 急性子
rival-greedy = 贪心鬼
rival-careful = 细心人
rival-cunning = 老狐狸
rival-perfect = 大师
habit-hasty = 只看最长的环
habit-greedy = 总是拿最多的
habit-careful = 会考虑你的应对
habit-cunning = 能往后想四步
habit-perfect = 从不出错
duel-side = { $who ->
        [0] 你
        [1] 电脑
        [2] 玩家一
       *[3] 玩家二
    }
duel-cut = { $who ->
        [0] 你
        [1] 电脑
        [2] 玩家一
       *[3] 玩家二
    }把 { $length } 张切成 { $piece } 张和 { $rest } 张，{ $taken ->
        [0] 没有拿到牌
       *[other] 拿走 { $taken } 张
    }。
because-longest = 它直奔最长的环，别的都没看。
because-greedy = 这是它一次能拿到的最多张数。
because-later = 它放弃了 { $most } 张，为的是以后拿回更多。
because-safe = 它放弃了 { $most } 张，为的是不给你留下能整个拿走的环。
because-no-better = 它没看到更好的走法，只好留下一个能整个拿走的环。
because-most-and-safe = 这样拿得最多，又不留下能整个拿走的环。
duel-solver-starts = 电脑先走。
duel-turn = 轮到{ $who ->
        [0] 你
        [1] 电脑
        [2] 玩家一
       *[3] 玩家二
    }了。
duel-rules = 轮到{ $who ->
        [0] 你
        [1] 电脑
        [2] 玩家一
       *[3] 玩家二
    }：交换同一个环上的两张牌，把它切开。不超过 { $limit } 张的部分归切的人，牌多者胜。
duel-turn-by-link = 轮到{ $who ->
        [2] 玩家一
       *[3] 玩家二
    }了。如果这个链接是别人发给你的，那就是你：走一步，再把链接发回去。
duel-rules-title = 规则
duel-rule-cut = 轮流交换同一个环上的两张牌，环就被切成两个。
duel-rule-take = 切下不超过 { $limit } 张，这些牌就归你。
duel-rule-win = 环都没有了，牌多的一方获胜。
duel-teach-cut = 交换同一个环上的两张牌，环就一分为二。不超过 { $limit } 张的部分归你。试试看：选标出的位置 { $a } 和 { $b }。
duel-teach-whole = 现在切开 { $length } 张的环，让两部分都不超过 { $limit } 张，整个环就都归你了。
duel-teach-beware = 选一张牌，其他牌上就会显示能拿几张。当心：不超过 { $double } 张的环可以被整个拿走。
duel-refused-same = 请选两张不同的牌。
duel-refused-across = 位置 { $a } 和 { $b } 在不同的环上，交换会把两个环合并。请在同一个环上选。
duel-refused-short = 位置 { $position } 已不能再选：它的环不超过 { $limit } 张。请在更长的环上选。
duel-nudge = 不超过 { $double } 张的环可以被整个拿走。谁会不得不留下这样的环？
duel-idea-take = 切 { $length } 张的环，能拿多少就拿多少。
duel-idea-wait = 切 { $length } 张的环，但现在别贪多。
duel-move = 交换 { $a } 和 { $b }，把它们的环切成 { $piece } 张和 { $rest } 张。
duel-winner = { $who ->
        [0] 你赢了
        [1] 电脑获胜
        [2] 玩家一获胜
       *[3] 玩家二获胜
    }
duel-no-winner = 平局
duel-won = { $who ->
        [0] 你
        [1] 电脑
        [2] 玩家一
       *[3] 玩家二
    }以 { $more } 比 { $fewer } 获胜
duel-drawn = 平局，各得 { $more } 张
duel-over = { $result }。
duel-no-rings = 这副牌没有超过 { $limit } 张的环，无环可切：平局。
duel-for-three-stars = 不靠帮助获胜才能得三颗星。

review = 复盘
review-close = 关闭复盘
review-play-on = 从这里继续
review-graph = 每一步之后，双方都走最优时谁会赢
review-deal = 发牌
review-move = 第 { $number } 步：{ $outlook }
review-ahead = { $who ->
        [0] 你
        [1] 电脑
        [2] 玩家一
       *[3] 玩家二
    }将以 { $cards } 张的优势获胜
review-level = 将成平局
review-lines = 这一步之后若双方都走最优，各自拿到：
review-played = 这一步
review-instead = 更好
idea-hasty = 对付急性子，能拿多少就拿多少：不超过 { $double } 张的环可以整个拿走。
idea-greedy = 对付贪心鬼，别留下不超过 { $double } 张的环，它会整个拿走。
idea-careful = 对付细心人，要算上它最好的应对：现在少拿一些，可能让它拿得更少。
idea-cunning = 对付老狐狸，要看得比它的应对更远：谁先用完安全的切法，谁就得送出整个环。
idea-perfect = 对付大师，从一开始就数清所有环里安全的切法，让它先用完。
review-best = 没有更好的走法。
review-slip = 这一步损失了 { $cards } 张牌，但没有改变胜负。
review-blunder = 这一步错失了更好的结果。
review-decisive = 这一步决定了胜负。
review-better = 更好的走法：交换 { $a } 和 { $b }，把 { $length } 张切成 { $piece } 张和 { $rest } 张。
flaw-missed = 本来可以整个拿走一个 { $length } 张的环。
flaw-left = 留下的 { $length } 张的环能被整个拿走。
flaw-later = 这样安全的切法会在不利的时候用完：对方靠整环拿到 { $given } 张，而不是 { $needed } 张。
flaw-fewer = 这一步之后，剩下的切法能拿到的牌更少。

daily = 每日一局
daily-today = { $day }，对手是{ $rival }。人人的牌都一样，一周之内逐日变难。
daily-play = 玩今日牌局
daily-return = 打开今日牌局
daily-share = 分享成绩
daily-streak = 连续 { $streak } 天
daily-earlier = 往日牌局
daily-this-week = 只看本周
daily-month-before = 上个月
daily-month-after = 下个月
daily-day-won = { $day }：{ $stars } 颗星，共 3 颗
daily-day-unfinished = { $day }：未下完
daily-finish = 下完{ $day }的那一局
daily-day-played = { $day }：玩过，未获胜
boast-title = Card Trick { $date }，第 { $level } 关
boast-won = { $yours }:{ $theirs } 胜 { $stars }
boast-drawn = { $yours }:{ $theirs } 平
boast-lost = { $yours }:{ $theirs } 负
boast-moves = 我的走法：{ $marks }（● 最优，◐ 小错，○ 大错）

## The class: its parts, and the projector

class-title = 课堂
class-run = 开始上课
class-run-why = 每个学生在自己的手机上找牌，投影上显示大家一起赢、一起输。
class-join-why = 学生用：输入投影上的房间码，或回到你的房间。
class-rehearse = 演练
class-rehearse-why = 用模拟的学生上同一堂课，不需要服务器。
class-rehearsal = 模拟演练
class-student = 学生 { $label }
class-solver = 电脑
class-no-code = 正式上课时，这里是二维码。
class-no-server = 互动课堂需要老师的服务器，而这份页面没有。请使用服务器输出的链接，或投影上的房间码。
class-connecting = 正在连接…
class-lost = 连接已断开，正在重试。已记录的内容不会丢失。
part-lobby = 入场
part-predict = 预测
part-guess = 猜牌
part-together = 一起
part-follow = 跟随
part-swap = 交换
part-again = 再来
part-finale = 揭晓
part-ticket = 小测
slide-lobby = 我们都能找到自己的牌吗？
slide-guess = 找到你的牌，方法随意
slide-together = 这一次，跟着牌走
slide-follow = 是运气吗？
slide-stand-up = 没找到的请站起来
slide-swap = 交换一次，你会在哪里切？
slide-cut = 一次交换把环切成两个
slide-again = 同一副牌，交换一次之后
slide-finale = 我们的机会有多大？
class-scan = 请扫码，或访问
class-address = 本机地址
class-unreachable = 只有这台电脑能打开这个地址。
class-nobody = 还没有人进来。手机要和这台电脑连同一个 Wi-Fi，防火墙也要放行。如果学校网络隔离了设备，请用托管的副本上举手课。
class-joined = { $students ->
        [0] 还没有人进来。
       *[other] 已有 { $students } 名学生。
    }
class-locked = 房间已锁定
class-premise = 一副洗过的牌，全部扣着。我们每人要找一张牌，每人最多翻开一半的牌。
class-question = 我们全都找到自己那张牌的概率是多少？
class-a-third = 约 1/3
class-vote = 请在手机上投票。
class-voted = 人已投票（共 { $all } 人）
class-vote-kept = 答案在最后揭晓。
class-guessing = 你可以翻 { $flips } 次。人人都找到自己的牌，全班才算赢。
class-guessed = 在 { $cards } 张牌里翻 { $flips } 次，约一半人能找到。要全都找到，就像每人抛一次硬币，全是正面。
class-following = 从你自己的号码开始，牌指向哪里就去哪里。你可以翻 { $flips } 次。
class-together-won = 没有人多翻，也没有人帮忙。
class-who-failed = 谁没找到？他们有什么共同点？
class-long-ring = 你们都在同一个环上。它有 { $longest } 张，翻 { $flips } 次走不完。
class-short-rings = 最长的环有 { $longest } 张，翻 { $flips } 次人人都能走完。
class-unfinished = 未完成：{ $unfinished } 人。
class-chosen = 这副牌是挑的，不是洗的。
class-chosen-to-win = 这副牌是特意挑来赢的。
class-chosen-to-lose = 这副牌是特意挑来输的。
class-found = 人找到（共 { $all } 人）
class-spare = 电脑负责 { $spare } 个空余号码。
class-all-win = 全班获胜
class-all-would-win = 做完的话全班都会赢
class-all-lose = 全班失败
class-last-find = { $name } 找到了最后一张牌。
class-climax = 交换一次，{ $all } 人中 { $all } 人找到。
class-mend = { $longest } 张的环太长，翻 { $flips } 次走不完。只交换一次，该怎么换？
class-proposed = 人已提议（共 { $all } 人）
class-mended = 交换 { $a } 和 { $b } 把它一分为二，现在没有超过 { $flips } 张的环了。
class-not-mended = 交换 { $a } 和 { $b } 后还有一个 { $longest } 张的环，太长了。
finale-premise = 每一项都是在洗过的牌中 { $hunters } 人全部找到的概率。
finale-guessing = 乱猜
finale-following = 跟着牌走
finale-swap = 交换一次后
finale-one-in = { $odds }分之一
finale-about-one-in = 约 { $odds } 分之一
finale-always = 总是
finale-guessing-why = 每人 { $cards } 分之 { $flips }，连续 { $hunters } 次
finale-following-why = { $chance } 的牌局里没有环超过 { $flips } 张
finale-swap-why = 超过 { $flips } 张的环至多一个，交换把它对半切开
finale-vote = 我们的投票
finale-moral = 一副牌由环组成，一次交换把一个环切成两个。
class-ticket = 请在手机上回答 { $count } 道题。
class-answered = 人已提交（共 { $all } 人）
class-play-again = 再放一遍
class-next = 下一步：{ $part }
class-show-votes = 显示投票
class-end-hunt = 结束找牌
class-untangle = 解开连线
class-best-swap = 执行最佳交换
class-another-swap = 换一种交换
class-reveal = 揭晓：{ $way }
class-review = 讲评第 { $number } 题
class-show-answer = 显示答案
class-leave = 退出投影
class-full-screen = 全屏
class-invite = 显示二维码
class-hide-invitation = 隐藏二维码
class-teachers-view = 教师视图
class-claim = { $name } 想在另一个浏览器上要回自己的座位。
class-claim-grant = 归还
class-claim-refuse = 拒绝

## The class: the teacher's view

class-parts = 课堂环节
class-open-projector = 投影
class-on-projector = 投影上显示
class-vote-again = 重新投票
class-new-deck = 换一副牌
class-proposals = 全班的提议
class-supporters = { $supporters } 人
class-swap-works = 可行
class-swap-fails = 不可行
class-waiting-for = 还差 { $count } 人
class-flips-so-far = { $name }：{ $flips ->
        [0] 未开始
       *[other] { $flips } 次
    }
class-absent = 缺席：{ $count } 人
class-clear-absent = 清除缺席者
class-hide-names = 隐藏姓名
class-lock = 锁定房间
class-name = 班级名称
class-phone = 学生的手机
class-results = 结果
class-column-name = 姓名
class-found-in = 第 { $flips } 次
class-unfinished-at = 未完成（{ $flips }）
class-remove = 移出 { $name }
class-is-removed = 已移除
class-save = 保存结果
class-end-ask = { $classes ->
        [1] 下课…
       *[other] 结束 { $classes } 个班级…
    }
class-end-why = 这会永久删除姓名和回答。如需保留，请先保存结果。
class-size = { $students } 人
class-end = 下课并删除
class-notes = 讲解要点
class-notes-time = { $part }：约 { $minutes } 分钟
notes-lobby = 学生扫码并输入姓名。
notes-lobby-say = 讲：我们都是囚犯，只有人人都找到自己的牌，才能获释。
notes-lobby-tip = 翻页笔在两个窗口都能用，后退可以撤销任何一步。迟到的学生随时可以加入。
notes-predict = 学生投票，预测全员成功的概率。
notes-predict-say = 问：一个人成功的概率是多少？两个人呢？
notes-predict-tip = 先别说答案。投票会在揭晓时再出现。
notes-guess = 每人找自己的号码，约一半人能找到。
notes-guess-say = 问：有没有办法提高单个人的成功率？没有。
notes-guess-tip = 所有人完成后找牌结束。不必等最后一个人。
notes-together = 大家跟着牌走，人人都找到。
notes-together-say = 说：到你号码的位置去，那里的牌告诉你下一步去哪。
notes-together-tip = 跟着投影大声数，等到最后一名学生。这副牌是挑来赢的。
notes-follow = 换一副牌，很多人失败，而他们都在同一个环上。
notes-follow-say = 问成功的学生各翻了几次。然后解开连线，让失败的学生站起来。
notes-follow-tip = 第一副牌是挑来输的，之后的新牌都是正常洗的。
notes-swap = 学生看到环，提议一次交换。
notes-swap-say = 问：在一个环内交换会怎样？在两个环之间交换呢？
notes-swap-tip = 先试一个行不通的提议。翻页笔会执行可行提议中票数最多的；若没有，就用电脑的换法。
notes-again = 学生在换好的牌组里找牌，全员获胜。
notes-again-say = 说：站着的同学，找到牌就坐下。
notes-again-tip = 等最后一个人找到，那一刻会占满整个屏幕。
notes-finale = 三种概率并排出现在投票结果上方。
notes-finale-say = 问：跟着牌走不会让谁更走运，那什么变了？我们现在一起赢、一起输。
notes-finale-tip = 每次揭晓前先让学生猜。一般地，S 次交换和 T 次翻牌足以应付 (S + 1) × T 张牌。
notes-ticket = 学生回答三道题，再逐题讲评。
notes-ticket-say = 在投影演示之前，请人说说最常见错误答案的理由。
notes-ticket-tip = 下课会删除结果，请先保存。
notes-hands-lobby = 学生扫码，点自己的学号。
notes-hands-lobby-tip = 在投影画面上点掉缺席者的学号。没有手机的学生可以改学号，和同桌轮流用。
notes-hands-count = 学生输入代码后继续。数一数举起的手，填入人数。
notes-hands-hunt = 学生输入代码后找牌。等他们找完，再点一下，投影会演示每个人的过程。
notes-hands-swap = 学生喊出一个交换。在投影上选那两颗珠子，或者用翻页笔执行电脑的交换。
notes-hands-ticket = 输入代码后每人得到自己的题目和一个发给你的链接。把链接粘贴到“批改小测”里。

## The class: starting one

guide-premise = 学生在同一副牌里各找自己的号码。大家先一起失败，交换一次后全员获胜。
guide-start-live = 开始上课
guide-start-hands = 开始举手课
guide-resume-hands = 回到上一次的举手课
guide-others-live = 如果手机连不上这台服务器，任何托管的 Card Trick 副本都能用举手的方式上同一节课。
guide-others-hands = 这种方式只需要带浏览器的手机；要看实时结果，请用学校服务器的教职工链接，或在自己的电脑上运行 Card Trick 程序。
guide-others-file = 手机打不开你电脑上的文件，正式上课请用托管的 Card Trick 副本、学校的服务器或自己电脑上的程序。
guide-download = 下载程序
guide-with-phones = 45 分钟，用手机
guide-without-phones = 45 分钟，只用投影
guide-minutes = { $minutes } 分钟
plan-perform = 表演魔术
plan-perform-what = 请一名学生指定一张牌，牌果然被翻出来。问大家为什么，先别揭晓。
plan-rings = 从猜牌到环
plan-rings-what = 第一章，一直到 52 张牌。每次点击前先让大家表决。
plan-worksheet-what = 两人一组。做得快的可以试试对决。
plan-rule-what = 数一数交换次数，找出其中的规律。
plan-prisoners-what = 同一次洗牌，乱猜组对箭头组。
plan-ticket-what = 五道练习题。
classes = 我的班级
classes-none = 你还没有开过课。
classes-date = 日期
classes-students = 学生
classes-right = 正确率 { $share }
classes-tick = 选择 { $name }
classes-own-link = 换一个浏览器
classes-others = 显示此浏览器在另一个链接下的课堂
classes-own-link-why = 这个链接可以在任何浏览器里打开你的班级。请妥善保存，不要给任何人。
classes-sign-out = 退出登录
classes-sign-out-ask = 退出登录…
classes-sign-out-why = 在你退出登录之前，任何使用此浏览器的人都能打开你的班级。请先保存这个链接，再次进入时需要它。
classes-sign-out-others = 此浏览器在另一个链接下还有班级，那个链接也会被清除。

## The class: a student's phone

join = 加入
join-title = 加入课堂
join-room = 房间 { $room }
join-code = 投影上的房间码
join-name = 你的姓名
join-not-a-code = 房间码是五个字母，不含元音字母和数字。
join-another = 输入房间码
join-name-taken = { $name } 已经加入了。是你吗？
join-same-person = 是我：要回我的座位
join-another-person = 不是：我们同名
join-awaiting = 请老师把座位还给你。
join-turned-down = 你没有得到那个座位。
join-moved = 你的座位已转到另一个浏览器。
class-removed = 老师已把你移出房间。
phone-waiting = 正在等待服务器…
phone-teacher-away = 老师的页面已关闭。你的作答还在。
share-join-why = 学生打开它即可加入房间。
link-not-a-room = 链接中的“room”是“{ $word }”，而房间码应是五个字母，不含元音字母。
phone-welcome = 你已加入。在投影上找找你的名字。
phone-look-up = 请看投影。
phone-voted = 已记录。你还可以改主意。
phone-guess = 你的牌是 { $card }。想翻哪张就翻哪张。
phone-start = 你的牌是 { $card }。从与它对应的位置 { $next } 开始。
phone-go-on = 翻到的是 { $last }，所以去位置 { $next }。
phone-won = 找到了
phone-lost = 没找到
phone-found = 你翻了 { $flips } 次，找到了 { $card }。
phone-missed = 翻牌次数用完了，{ $card } 还没出现。
phone-stopped = 找牌结束了。
phone-propose = 选两张牌，提议交换。
phone-proposed = 你提议交换 { $a } 和 { $b }。也可以改选另一对。
phone-handed-in = 已提交。答案会在投影上公布。
phone-right = 答对了：{ $right }
phone-wrong = 你答的是 { $given }，答案是 { $right }
phone-unanswered = 答案是 { $right }
denied-no-name = 请先输入姓名。
denied-long-name = 姓名最多 { $most } 个字符。
denied-locked = 老师已锁定这个房间。
denied-full = 房间已满：最多容纳 { $most } 名学生。
denied-late = 课堂已进入下一步，刚才的操作不算。
denied-off-trail = 跟着牌走：请去位置 { $position }。刚才那下不计次数。
denied-unreadable = 服务器无法理解这个请求。
denied-no-room = 没有这个房间码。可能是输错了，或者已经下课。
denied-ended = 已经下课，姓名和回答都已删除。
denied-key = 只有老师才能在这台服务器上开课。请打开它输出的教师链接或教职工链接。
denied-not-yours = 你不能进行这项操作。
denied-rooms = 这台服务器已达到 { $most } 个房间的上限。请先结束一个。
denied-guesses = 这个网络输错房间码的次数太多。请稍等，或扫描二维码。
denied-tabs = 你在太多标签页里打开了这个课堂。请关闭一个。
denied-fast = 每秒消息超过了 { $most } 条。正在重新连接。
denied-long = 一条消息最多 { $most } KB。
denied-version = 本页与服务器的版本不同。请刷新。
denied-not-saved = 服务器无法保存，刚才的操作不算。可能是磁盘已满：请腾出空间后重试。
denied-name-taken = 房间里已经有人用这个名字。

## The class: a show of hands

hands-register = 名册上的人数
hands-lobby = 扫码后点你的学号。缺席者由老师点掉。
hands-mark-absent = 学生 { $number } 缺席
hands-pick-number = 点你的学号
hands-share-phone = 共用这部手机时请轮流使用，点顶部的学号即可更换。
hands-welcome = 你已加入。投影上出现代码时，请在下面输入。
hands-code = 代码
hands-next-code = 下一个代码
hands-go = 前往
hands-not-digits = 代码是 { $digits } 位数字。
hands-unknown-code = 这不是投影上的代码。请逐位核对；如果没错，请重新扫二维码。
hands-vote = 输入代码，选一个答案，念到它时举手。
hands-voted = 老师念到这个答案时请举手。
hands-guess = 找到了就举手。
hands-found = 举手：找到了
hands-show = 显示结果
hands-playing = 每个人的结果只由这副牌决定。
hands-proposed = 你提议 { $a } 和 { $b }。大声说出来。
hands-ticket = 输入代码，回答你的题目，再把得到的链接发给老师。
hands-mark-tickets = 批改小测

## The exit ticket, and homework

ticket-flips = 你要找 { $card }。从位置 { $start } 开始跟着牌走，要翻几次？
ticket-fail = { $cards } 名学生在这副牌里跟着牌走，每人翻 { $flips } 次。有几人失败？
ticket-swap = 交换位置 { $a } 和 { $b } 的牌之后，最长的环有几张？
ticket-commonest = { $students } 人答了 { $wrong }：{ $why }。
ticket-which = 哪个答案是对的？为什么？
ticket-tempting = 容易误答 { $wrong }：{ $why }。
ticket-flips-why = 要翻 { $right } 次，环上每张牌一次。
ticket-fail-why = 长环上的 { $right } 人全都失败，因为每人都要走完一整圈。
ticket-swap-why = 交换把环切成两个，较长的有 { $right } 张。
mistake-last-flip = 漏掉了最后一次翻牌
mistake-start-twice = 把起点算了两次
mistake-every-card = 以为要经过每一张牌
mistake-far-end = 只算了超出次数的那几张
mistake-half = 像乱猜那样算成了一半
mistake-everyone = 把短环也算进去了
mistake-no-change = 以为环没有变
mistake-two-cards = 以为那两张牌离开了环
mistake-shorter-piece = 这是较短的那个
mistake-miscounted = 数错了
homework = 作业
homework-why = 分享一个链接。学生发回链接，你就得到批改好的表格。
homework-title = 三道题和一句话
homework-intro = 每人找自己的牌：从你号码的位置开始，牌指向哪里就去哪里。每人的牌都不同，这不是考试。
homework-learn = 没上这节课？先学一学这个魔术。
homework-start = 开始
homework-resume = 以 { $name } 的身份继续
homework-why-it-works = 用一句话说：为什么交换一次就能让所有人都赢？
homework-too-long = 这有 { $length } 个字符，一句话最多 { $most } 个。
homework-finish = 完成并获取链接
homework-hand-in = 现在把这个链接发给老师
homework-hand-in-how = 你的答案就在链接里，目前还没有发送。请把它完整地粘贴到邮件或交作业的地方。
homework-link = 你要提交的链接
unsaved-homework = 此浏览器的存储已满或被禁用，关闭页面后这些内容就会丢失。
receipt-title = { $name } 的作业
receipt-whole = 这个链接是完整的，属于作业 { $assignment }。如果是你的，请发给老师。
receipt-add = 我是老师：批改
marks-title = 作业 { $assignment }
marks-new = 新作业
marks-how = 每名学生用自己的牌回答三道题，写一句话，再发给你一个链接。批改结果保存在此浏览器中。
marks-no-exam = 这不是考试：学生可以重做、随便填名字，或者自己批改自己的链接。
marks-share = 把这个链接发给学生
marks-paste = 粘贴学生发回的内容
marks-paste-how = 整封邮件也可以，每次最多 { $megabytes } MB。
marks-read = 查找链接
marks-too-long = 超过了 { $megabytes } MB，所以没有读取。请分几次粘贴。
marks-no-links = 这段文字里没有提交链接。学生的链接里含有“homework?work=”。
marks-added = 已添加 { $count } 名学生的作业。
marks-repeats = 有 { $count } 个链接重复，没有人被算两次：{ $names }。
marks-other-assignment = { $name } 的链接属于另一份作业，已放入那份的表格：
marks-unread = 有 { $count } 个链接无法读取。
marks-damaged = 第 { $line } 行的链接已损坏：被截断或改动过。请让学生重发。
marks-damaged-from = 第 { $line } 行的链接已损坏：被截断或改动过。它好像来自 { $name }，请让其重发。
marks-newer = 第 { $line } 行的链接来自更新的 Card Trick。请刷新页面后重新粘贴。
marks-count = 已提交：{ $count } 人
marks-separator = 列分隔符
marks-commas = 逗号
marks-semicolons = 分号
marks-save = 保存为 CSV
marks-score = 得分
marks-flips = 1. 要翻几次
marks-fail = 2. 几人失败
marks-swap = 3. 交换之后
marks-sentence = 为什么可行
marks-wrong = { $given }，应为 { $right }
marks-namesake = 同名学生，或是重做
marks-delete-ask = 删除这份作业…
marks-delete-why = 这会从此浏览器删除其中的姓名和答案。如有需要，请先保存 CSV。
marks-delete = 删除
link-damaged-hand-in = 这个提交链接已损坏：被截断或改动过。
link-newer-hand-in = 这个提交链接来自更新的 Card Trick。

## Play: Find the card

find-title = 找出那张牌
find-goal = 电脑已帮忙交换了几张牌，它能找到全部五张目标牌。你也来试试。
find-goal-one-deck = 在同一副牌里找五张目标牌，翻牌次数要比电脑少。电脑记不住见过的牌。
find-same-deck = 还是同一副牌，又扣上了。这张牌你见过吗？
find-solvers-flips = 电脑翻了 { $count } 次：{ $flips }
find-same-flips = 电脑的翻法和你完全一样。
find-dead-end-missed = 五张目标牌全找到才算赢，所以这次挑战已经赢不了了。
find-dead-end-flips = 现在即使每轮只翻一次也胜不过电脑，所以这次挑战已经赢不了了。
find-nudge = 每张牌都有一个与它对应的位置。牌可能在告诉你什么？
find-idea = 从与目标牌对应的位置开始。之后翻出哪张牌，就去它指的位置。
find-nudge-one-deck = 牌组始终不变，而每次找牌时，你看到的都不止要找的那一张。
find-idea-one-deck = 见过的牌就直接去翻。没见过的，从与它对应的位置开始，跟着牌走。

## Play: Make the swaps

swaps-title = 你来交换
swaps-goal = 通过交换，让电脑连最难的目标牌也能找到，连赢三局。
swaps-prompt = 交换 { $left } 次，让每个环都不超过 { $flips } 张：选两张牌，或在环上划一刀。
swaps-prompt-pen = 交换 { $left } 次，让每个环都不超过 { $flips } 张。用笔点一张牌，可给它所在的环编号；然后切换到“交换”。
swaps-used = 交换次数用完了。按“完成”，电脑就会去找最难的目标牌。
swaps-dead-end = 这些环还需要交换 { $need } 次，而你{ $left ->
        [0] 已经不能再换了
       *[other] 只剩 { $left } 次
    }：请撤销，或按“完成”结束挑战。
swaps-nudge = 在一个环内交换，会把它一分为二。你的次数没有富余，所以切出的每部分都不能少于 { $flips } 张。
swaps-idea = 找一个太长的环，交换环上正好相隔 { $flips } 步的两个位置。

## Play: Stump the solver

stump-title = 难倒电脑
stump-goal = 连续四局：把牌组弄乱，让电脑找不到；或者判断出难不倒它。
stump-prompt = { $left ->
        [0] 你的交换次数用完了。
       *[other] 你可以交换 { $left } 次来合并环。
    }之后电脑可以交换 { $solvers } 次，要把每个环切到不超过 { $flips } 张。
stump-name = 电脑已经换完了。选一张它找不到的牌。
stump-nudge = 在两个环之间交换，会把它们合并。哪些长度合起来会让电脑多切一刀？最长的不一定最好。
stump-idea = 把每个环的长度不断减去 { $flips }，直到剩下的不超过 { $flips }。只有两个环剩下的数加起来大于 { $flips }，合并才会让电脑多换一次。

## Play: the results

results-won = { $title }，第 { $level } 关：你赢了
results-lost = { $title }，第 { $level } 关：这次没赢
results-drawn = { $title }，第 { $level } 关：平局
results-best = 最优玩法
next-level = 下一关
play-again = 再玩一次
summary-flips = 你翻了 { $cost } 次，找到 { $rounds } 张中的 { $rounds_won } 张；电脑翻 { $par } 次全部找到。
summary-swaps = 你赢了全部 { $rounds } 局，连撤销的在内共交换 { $cost } 次；标准是 { $par } 次。
summary-sabotage = 你赢了全部 { $rounds } 局。在能难倒电脑的各局里，连撤销的在内共交换 { $cost } 次；标准是 { $par } 次。
summary-streak = { $rounds } 局都要赢才行，而你输了第 { $lost } 局。
summary-hints = { $hints ->
        [0] 你没有用提示。
       *[other] 你用了 { $hints } 次提示。
    }
summary-not-fewer = 翻牌次数要比电脑少才算赢。
summary-without-hints = 想得三颗星，就不要用提示。
advice-flips = 想得三颗星，翻牌次数不能比电脑多。
advice-remember = 想得三颗星，见过的牌要直接去翻，其他的跟着牌走。这样这里需要翻 { $perfect } 次。
advice-no-undo = 想得三颗星，就不要撤销交换。
advice-no-hints-either = 也不要用提示。
results-round = 轮次
results-round-won = { $round } 胜
results-round-lost = { $round } 负
results-yours = 你的玩法
results-solvers = 电脑的玩法
results-replay = 在牌桌上回放
results-flips = { $count ->
        [0] 没有翻牌。
       *[other] 翻了 { $count } 次：{ $flips }
    }
results-swap = 交换了位置 { $a } 和 { $b }。
results-solvers-swap = 电脑交换了位置 { $a } 和 { $b }。
results-solvers-flips = 然后它翻了 { $flips }
results-no-swaps = 没有交换。
difference-followed = 你的做法和电脑一样：从与目标牌对应的位置开始，牌指向哪里就去哪里。
difference-no-flip = 你还没翻牌就放弃了。电脑从与目标牌对应的位置开始，牌指向哪里就去哪里。
difference-stopped = 你走的正是电脑的路线，却在只差 { $short_by } 次翻牌时放弃了。
difference-start = 你从位置 { $yours } 开始。电脑从与目标牌对应的 { $solvers } 开始，牌指向哪里就去哪里：这条路一定会绕到目标牌。
difference-strayed = 第 { $flip } 次翻牌时，你去了位置 { $yours }。电脑去的是上一张牌所指的 { $solvers }。
difference-remembered = 你见过这张牌，而电脑要从头找起，所以你省了 { $saved } 次翻牌。
difference-forgot = 你在第 { $round } 轮翻到过这张牌，就在位置 { $position }。记住的话，翻一次就够了。
difference-clean = 每个环最后都正好是 { $flips } 张，一次交换也没浪费。
difference-unused = 你没用完交换次数就停了，留下一个 { $longest } 张的环：翻 { $flips } 次走不完。
difference-uneven = 第 { $swap } 次交换切出了 { $one } 张和 { $other } 张的环。次数没有富余时，每次切下的张数必须是 { $flips } 的倍数。
difference-needless = 第 { $swap } 次交换切的是 { $length } 张的环，它本来就够短了。
difference-joined = 第 { $swap } 次交换什么也没切开：只有在同一个环内交换才行。
difference-stumped = 你的牌组需要交换 { $need } 次，超过了电脑能用的次数。
difference-target = 你选的牌在 { $length } 张的环上，电脑走得完。选 { $longest } 张那个环上的任何一张都能赢。
difference-mild = 你的牌组{ $need ->
        [0] 不需要交换
       *[other] 只需要交换 { $need } 次
    }。最优玩法能让它需要 { $best } 次，超过电脑能用的次数。其中第一次交换是合并 { $one } 张和 { $other } 张的环。
difference-wrong-call = 电脑是能难倒的：最优玩法能让牌组需要交换 { $best } 次，超过电脑能用的次数。其中第一次交换是合并 { $one } 张和 { $other } 张的环。
difference-right-call = 判断正确：再怎么合并，这副牌也只需要交换 { $best } 次，电脑的次数够用。
difference-missed-call = 这一局难不倒电脑：再怎么合并，也只需要交换 { $best } 次，电脑的次数够用。

## The Table

toolbar-summary = { $cards } 张牌 · 换 { $swaps } 次 · 翻 { $flips } 次
game-settings = 牌局设置
seats-summary = { $first }，{ $second }
solver-plays-both = 电脑交换并翻牌
solver-swaps = 电脑交换
you-swap = 你交换
program-swaps = 程序交换
solver-flips = 电脑翻牌
you-flip = 你翻牌
program-flips = 程序翻牌
settings-close = 关闭设置
setting-key = 密钥
solver-what = 电脑可以扮演任何一位玩家。
dare = 我先交换 { $swaps } 次。我的搭档什么也没看到，却能在 { $flips } 次翻牌内找到你说的任何一张牌。
player-sees = 看得到牌
player-blind = 什么也看不到
perform-swap = 第 { $count } 次交换：把位置 { $a } 的 { $one } 和位置 { $b } 的 { $other } 对调。
perform-done = 换好了
coach-start = 从与它对应的位置 { $position } 开始，之后牌指向哪里就去哪里。
coach-strayed = 那张牌不在路线上，接下来该去位置 { $position }。
go-play = 挑战电脑
setting-cards = 牌数
setting-swaps = 交换
setting-flips = 翻牌
setting-target = 目标牌
setting-first = 谁交换
setting-second = 谁翻牌
setting-rings = 环
field-fewer = { $name }：减一
field-more = { $name }：加一
field-refused = “{ $name }”必须是 { $least } 到 { $most } 的整数。现在仍是 { $value }。
seat-solver = 电脑
seat-you = 你
seat-program = 程序
target-random = 随机
target-chosen = 指定
shuffle = 洗牌
badge-label = 电脑
badge-always = 必胜
badge-label-alone = 若全由电脑来
badge-would-win = 会获胜
badge-label-chance = 每张牌都能找到
badge-chance = { $chance } 的牌组
badge-label-tiny = 每张都能找到的概率
watch-trick = 看魔术
start = 开始
name-a-card = 指定一张牌
picker-why = 哪张都行。第一位玩家不会知道是哪张。
picker-random = 随机选一张
try-yourself = 自己试试
show-solver = 看电脑玩这副牌
show-how = 揭秘
another-target = 换个目标牌
try-swaps = 允许交换 { $need } 次
new-deal = 重新发牌
undo = 撤销
finish-swapping = 完成，把牌扣上
give-up = 放弃
dealt-for-fair-play = 这项更改会泄露牌面，所以换了一副新牌。
hand-over = 交给第二位玩家
hand-over-why = 牌已扣上，找牌结束前不会亮出。不许提示！
hand-over-ready = 我是第二位玩家

every-title = 试遍所有目标牌
every-why = 电脑依次找每一张牌，每次最多翻 { $flips } 次。牌下方是所用的翻牌次数，叉号表示没找到。在最后一组里选一张牌，即可以它为目标牌玩一局。
every-before = 交换前：{ $cards } 张中找到 { $found } 张
every-after = { $swaps ->
        [0] 不交换
       *[other] 交换 { $swaps } 次后
    }：{ $cards } 张中找到 { $found } 张
every-found = { $card }：翻 { $flips } 次找到
every-missed = { $card }：没找到

## Learn

lesson-contents = 章节
lesson-next = 继续
lesson-show-me = 演示一下
lesson-deeper = 深入了解
lesson-right = 答对了
lesson-wrong = 不太对
lesson-restart = 回到开头
lesson-retry = 再试一次
lesson-answer = 答案是“{ $answer }”。
lesson-you-said = 你答的是“{ $answer }”。
lesson-played-out = 牌桌上是这样做的结果。
lesson-split = 这次交换把 { $sum } 张的环切成了 { $one } 张和 { $other } 张。
lesson-joined = 这次交换把 { $one } 张和 { $other } 张合成了 { $sum } 张。
story-title = 秘密
story-untangle = 把它们理开
story-strayed = 在桌面上找到 { $position }，点它上方的牌。

guess-task = 找出 { $card }。你还能翻 { $flips } 次：点一张牌。
guess-lucky = 找到了！靠猜只有一半的机会，但有一种方法每次都行。
guess-unlucky = 没找到。靠猜只有一半的机会，但有一种方法每次都行。

arrows-start = 把每张牌看成箭头。{ $card } 指向位置 { $next }。点那里的牌。
arrows-follow = { $card } 指向位置 { $next }。
arrows-closed = { $card } 指回你出发的位置 { $next }。箭头连成了一个环。

rings-appear = 每副牌理开后都是这样由位置连成的环。数学上把它们叫作轮换。
home-start = 现在牌扣上了。要找 { $card }，就从位置 { $start } 出发：点那里的牌。
home-found = 找到了！只有 { $card } 指回位置 { $start }，所以绕环一圈一定会遇到它。
long-start = 重新洗了牌。用同样的方法找 { $card }：从位置 { $start } 出发。
long-missed = 翻牌次数用完了。这个环有 { $length } 张牌，而你只能翻 { $flips } 次。
long-fix = 想个办法


cut-task = 第一位玩家可以交换两张牌。横划过长环，或者点位置 { $a } 和 { $b }。
cut-retry = 还有一个环超过 4 张。
cut-why = 两个高亮的箭头互换了终点。
cut-find = 再找一次 { $card }：从位置 { $start } 出发。
cut-moral = 找到了！现在每个环都不超过 4 张，所以翻 4 次就能找到任何一张牌。
cut-to-pack = 换成 52 张
pack-own = 这就是你刚才看到的魔术里的 52 张牌。
pack-any = 整副牌也是一样：交换 3 次，翻牌 13 次。
pack-rings = 只能翻 { $flips } 次时，{ $long ->
        [0] 没有一个环
       *[other] 有 { $long } 个环
    }太长。第一位玩家看得出来。
pack-way = 现在每个环都够短了。第二位玩家绕这个环走了一圈，找到了 { $card }。
pack-worst = 最坏的洗法是 52 张牌连成一个环，因为它一刀都还没切过。
pack-cut = 切 { $swaps } 次

count-three-rings = 三个环分别有 9、5、2 张，仍然可以翻四次。这副牌需要交换几次？
count-three-rings-why = 9 张的要分成三部分，需要交换两次。5 张的需要一次，2 张的不用换。
count-moral = 计算一副牌要交换几次：把每个环的长度除以翻牌次数，向上取整，再减一，然后全部相加。

rule-title = 规律
rule-longest = 假如可以交换 { $swaps } 次、翻牌 { $flips } 次。最长多少张的环，你还能把它切得够短？
rule-longest-why = 交换两次得到三部分，每部分最多 5 张：3 × 5 = 15。
rule-which = 现在看一般情况：n 张牌，交换 S 次，翻牌 T 次。什么时候魔术对每副牌都成功？
rule-sum = S + T ≥ n
rule-product = S × T ≥ n
rule-right = (S + 1) × T ≥ n
rule-moral = 交换 S 次得到 S + 1 部分，每部分最多 T 张。所以当 (S + 1) × T ≥ n 时，魔术总能成功。

pack-moral = 切 { $swaps } 次得到 { $pieces } 个 { $flips } 张的环。所以不管怎么洗牌，翻 { $flips } 次就能找到任何一张牌。

prisoners-title = 100 名囚犯
prisoners-story = 一道著名的谜题：100 名囚犯的号码被打乱，放进 100 个抽屉。每人单独进去，最多打开 50 个。只有人人都找到自己的号码，大家才能获释。
prisoners-predict = 他们可以事先商量办法，但没有人能交换。用最好的办法，获释的概率是多少？
prisoners-next-to-none = 几乎为零
prisoners-one-percent = 约 1/100
prisoners-a-third = 将近 1/3
prisoners-rooms = 两个房间的号码摆法相同。乱猜组随机开抽屉。箭头组从自己的号码开始，跟着箭头走。
prisoners-hunting = 每个点是一名囚犯，大家同时找。抽屉里的号码被它的主人找到时，抽屉就会亮起。
prisoners-lucky = 乱猜组有 { $guessers } 人找到了号码，但只要一人没找到，就全体失败。箭头组 100 人全找到了，而且是一批一批找到的。
prisoners-why = 每一批就是一个环：环有多长，就开多少个抽屉，环上的人同时完成。这里最长的环长 { $longest }，所以开 50 个就够了。
prisoners-again = 刚才那次洗牌运气好。再看一次运气不好的。
prisoners-unlucky = 第二次洗牌，乱猜组有 { $guessers } 人找到了号码。但这次有一个长 { $longest } 的环，所以箭头组有 { $longest } 人一起失败。
prisoners-many = 现在不加挑选地洗 { $shuffles } 次。每次有多少人找到号码，对应的柱子就长高一点。
prisoners-together = 两个房间平均都是一半人成功。乱猜组总在一半上下。箭头组要么 100 人全成功，要么不到一半，获释的概率是 { $chance }。
prisoners-guard = 这是运气不好那次的环。假设一位好心的看守先看过所有抽屉，并且可以交换一次。现在获释的概率是多少？
prisoners-a-half = 1/2
prisoners-two-thirds = 约 2/3
prisoners-certain = 必定获释
prisoners-guard-why = 这正是我们的规律：(1 + 1) × 50 = 100。
prisoners-moral = 囚犯问题和纸牌魔术是同一道题。接下来看看 31% 是怎么来的。
prisoners-prisoners = 名囚犯
prisoners-drawers = 个抽屉
prisoners-openings = 次机会/人
prisoners-guessers = 乱猜组
prisoners-followers = 箭头组
prisoners-found = 人找到了
prisoners-free = 全体获释
prisoners-lost = 全体失败
prisoners-opened = 第 { $openings } 次，共 { $most } 次
prisoners-axis = { $shuffles } 次洗牌中，找到号码的人数
prisoners-times-free = { $times ->
       *[other] 次全体获释
    }
prisoners-losses = 失败时，有 { $fewest } 到 { $most } 人找到了号码。
prisoners-rings = 各环的长度
prisoners-too-long = 太长

fewer-title = 交换不够时
fewer-try = 一次交换能多出不止一个环吗？随便试一次。
fewer-one-more = 一次交换只改变两个箭头。它要么把一个环切成两个，要么把两个合成一个，所以最多只增加一个环。
fewer-pieces = 更聪明的搭档能少换几次吗？只能翻四次时，这 13 张牌最后至少要分成几个环？
fewer-pieces-why = 三个 4 张的环只装得下 12 张。
fewer-join = 先把环合并能省一次交换吗？交换不同环上的两张牌。
fewer-join-why = 这两个环各需要换一次，而一个 10 张的环仍然需要换两次。
fewer-moral = 所以只要是跟着箭头找牌，要切的次数就是最少的交换次数。

chance-how-many = 只要有一个环的长度超过 50，囚犯就会失败。100 张牌最多能有几个这样的环？
chance-only-one = 两个就需要 102 张牌。所以各种失败的情形两两互斥，可以把出现长 51、52，直到 100 的环的概率相加。
chance-whole = 先看最长的。洗牌后 100 张恰好连成一个环的概率是多少？
chance-one-in = 1/{ $count }
chance-whole-why = 从一张牌出发跟着箭头走：每一步环不闭合的概率依次是 99/100、98/99，直到 1/2。把它们相乘，几乎全都约掉了。
chance-sixty = 那么，出现恰好 60 张的环的概率呢？
chance-sixty-why = 选出这些牌有 100! / (60! × 40!) 种方法，连成环有 59! 种，排列其余的牌有 40! 种。相乘得 100! / 60 种，而洗牌结果共有 100! 种。
chance-sum = 超过 50 的每种长度都是同理。所以失败的概率是 1/51 + 1/52 + … + 1/100 = { $lost }，剩下的 { $won } 就是获胜的概率。

practice-title = 练习
practice-number = 第 { $number } 题，共 { $count } 题。
practice-flips = 找到 { $card } 要翻几次牌？从与它同号的位置开始，跟着牌走。
practice-flips-why = 从位置 { $start } 开始找，它在 { $length } 张的环上，最后才遇到 { $card }。所以要翻 { $length } 次。
practice-need = 可以翻 { $flips } 次时，最少交换几次，才能让每张牌都找得到？
practice-need-why = 把每个环的长度除以 { $flips }，向上取整，减一，再相加。
practice-cut = 选两张牌交换，让每个环都不超过 { $flips } 张。
practice-cut-why = 长环必须对半切开，要选相隔 { $flips } 步的两个位置，比如 { $a } 和 { $b }。
practice-least-flips = { $cards } 张牌，可以交换 { $swaps } 次。最少翻几次，才能不管怎么洗牌都成功？
practice-least-flips-why = ({ $swaps } + 1) × { $flips } = { $reach }，不小于 { $cards }。少翻一次，就只有 { $short } 了。
practice-least-swaps = { $cards } 张牌，可以翻 { $flips } 次。最少交换几次，才能不管怎么洗牌都成功？
practice-least-swaps-why = ({ $swaps } + 1) × { $flips } = { $reach }，不小于 { $cards }。少换一次，就只有 { $short } 了。
practice-score = { $count } 题中你答对了 { $right } 题。
practice-end = 课程到此结束。可以再做一组新题，或到“游戏”页挑战电脑。
practice-again = 换一组题

signal-title = 用交换传信息
signal-can-it = 交换一次、翻牌 20 次不满足规律的条件，而这个 47 张的环需要交换两次。靠切环能赢 { $chance } 的牌组。这一次交换，有没有比切环更好的用法？
signal-can-no = 没有，切环最好
signal-can-yes = 有，而且好得多
signal-idea = 之所以有这些环，是因为我们规定每张牌指向与它同号的位置。让牌指向别处，同一副牌就会有不同的环。
signal-codebook = 于是把前 { $header } 张牌当作牌头，两位玩家都能读到它。按事先约定的办法，牌头决定一个密码本：一张打乱的表，规定其余每张牌指向哪里。读完牌头，还剩 { $reach } 次翻牌用来绕环。
signal-try = 把牌头中的一张与任意另一张牌交换，看看环的变化。
signal-retry = 这样牌头没有变。请在牌列开头标出的牌中选一张。
signal-many = 你换出的牌头未必更好，但每个牌头都相当于重掷一次骰子，而一次交换能换出约 200 种。
signal-search = 搭档在心里一个个地试牌头，然后做出不留下太长的环的那次交换。
signal-moral = 这不能保证成功，但所有牌头都不行的情况非常少见。“概率”页有实测结果；这种策略有用时，牌桌上也会提供。

## The signal solver

solver-cycle = 标准
solver-signal = 信号
solver-offer = 在当前设置下，“{ $solver }”策略能赢更多牌组。
signal-improvement = 以牌头和约定的密钥（{ $key }）为种子，两位玩家能打乱出同一张表，这就是密码本。
badge-over = 高于 { $chance }
badge-about = 约 { $chance }
badge-better = 这种策略没有精确的概率。它的胜率高于“标准”策略的 { $chance }，具体多少可在“概率”页实测。
header = 牌头
slot-in-header = { $slot }，在牌头中
codebook = 密码本
codebook-how = 牌 → 它指向的位置
codebook-unread = 它取决于牌头。翻开前 { $header } 张牌即可读出。
signal-deal = 前 { $header } 张牌是牌头。读完它，{ $flips } 次翻牌还剩 { $reach } 次用来绕环。
signal-dealt-well = 运气不错：试的第一个牌头{ $need ->
        [0] 不用切环
       *[other] 只需切 { $need } 次
    }，所以保持不变。
signal-dealt-badly = 这个牌头对应的环要交换 { $need } 次才能切好，所以电脑去找更好的牌头。
signal-swap = 交换位置 { $a } 和 { $b } 改变了牌头，密码本和所有的环也随之改变。
signal-to-come = 要得到电脑想要的牌头，还需交换 { $to_come } 次。
signal-works = 电脑试了 { $tried } 个牌头，这是第一个可行的：{ $need ->
        [0] 没有超过 { $reach } 张的环
       *[other] 交换 { $need } 次就能把环都切到不超过 { $reach } 张
    }。
signal-best-seen = 电脑试了 { $tried } 个牌头。没有一个能保住所有目标牌，这个保住的最多。
signal-out-of-reach = 电脑试过的牌头都保不住所有目标牌：仍有 { $lost } 张找不到。
signal-no-promise = 交换和翻牌次数这么少，这种策略不能保证每张牌都找到。
signal-read-header = 先读牌头，即左边的 { $header } 张牌。再按它的密码本，去目标牌指向的位置，之后每张牌也照此办理。
signal-flip-header = 牌头的位置 { $position } 是 { $card }。
signal-unread = 牌头还有 { $unread } 张没读。
signal-look-up = 按密码本，{ $card } 指向位置 { $position }。
signal-why-header = 它就在最先读的牌头里。
signal-why-short = 读牌头用 { $header } 次，绕它的环一圈再用 { $length } 次。
signal-why-long = 读牌头用 { $header } 次，只剩 { $reach } 次，而环有 { $length } 张。
signal-code-choose-header = 换出一个能使环变短的牌头
signal-code-while-long = 当有环长于 T − { $header }，且还能交换时：
signal-code-swap = 交换环上两张牌，切下至多 T − { $header } 张
signal-code-read-header = 翻开牌头，得到密码本
signal-code-first-flip = 牌 ← 翻牌(密码本[目标牌])
signal-code-next-flip = 牌 ← 翻牌(密码本[牌])
measured-column = 用交换传信息（实测）
measured-note = 方块表示一种更巧妙的方法：用交换传递信息（见“学习”）。每个方块测了 { $decks } 副牌。没有方块的地方，它并不比切环更好。
measured-too-many = 交换也可以传递信息（见“学习”），但这里只对不超过 { $most } 张的牌组实测。

## The Odds

odds-title = 交换和翻牌能换来多少胜算？
odds-plainly = 交换 { $swaps } 次、翻牌 { $flips } 次时，在 { $cards } 张牌的所有洗法中，有 { $chance } 能找到每一张牌。
odds-picture = 图中是 100 种洗法。在实心的那些里，交换能把每个环都切得够短。
axis-swaps = 交换次数 S
axis-flips = 翻牌次数 T
axis-longest = 最长环的张数
axis-decks = 已发牌组数
axis-decks-share = 牌组占比
one-target = 找到一张目标牌
one-target-why = 你指定一张牌，找到它的机会有多大？
every-target = 每张牌都找得到
every-target-why = 有多少牌组，不管指定哪张牌都能找到？
map-title = { $cards } 张牌，有人能每副都赢吗？
map-why = 任选一格。概率有变化的区段，坐标轴做了拉伸。
map-how = 交换次数与翻牌次数图。用方向键选择格子。
map-rule = (S + 1) × T ≥ { $cards }
map-tip = S = { $swaps }，T = { $flips }：{ $chance }
map-corner = S \ T
map-listed = 所选格周围的格子。CSV 中有全部数据。
legend-shades = 电脑的胜率至少为
region-guaranteed = 保证获胜
region-open = 尚无定论
region-impossible = 谁也做不到
region-open-why = 电脑能赢 { $solvers } 的牌组。更聪明的策略也许能全赢：我们不知道有这样的策略，但所有策略的胜率上界并未排除这种可能。
region-impossible-why = 没有策略能每副都赢：所有策略的胜率上界是 { $ceiling }。电脑的胜率是 { $solvers }。
region-impossible-reached = 没有策略能每副都赢，甚至不能比电脑赢得更多：它的 { $solvers } 就是所有策略的胜率上界。
ceiling = 为什么有上界？
ceiling-why = 不交换时，没有哪种翻法比跟着箭头走赢的牌组更多。交换的作用只是把一副牌变成这些能赢的牌组之一，而能在 S 次交换内变成其中某一副的牌组，数量是有限的。把这两个数相乘，如果小于牌组总数，就一定有牌组会输。
close-up = 周围的格子
close-up-tiny = < 0.1%
open-on-table = 在牌桌上打开
open-typical = 典型的牌组
open-winning = 能赢的牌组
open-too-many = 牌桌最多显示 { $most } 张牌，所以无法在那里打开这些牌组。
open-defeating = 会输的牌组
curve-title = { $swaps ->
        [0] 不交换
       *[other] 交换 { $swaps } 次
    }时，多翻几次会怎样
curve-why = 从 { $sure } 次起必胜。{ $swaps ->
        [0] { "" }
       *[other] 虚线是不交换的情况。
    }
longest-title = 最长的环有多长？
longest-why = 竖线左边的牌组不需要交换，占 { $chance }。
mark-flips = T = { $flips }
mark-exact = 精确值：{ $chance }
numbers = 图表数据
numbers-download = 下载 CSV
experiment-title = 电脑能赢多少副牌？
experiment-why = 电脑会切环，再沿着环找牌。每张牌都找得到，这副牌才算赢。种子相同，发的牌也相同。
headline-exact = 精确概率
headline-counted = 实验中的胜率
experiment-decks = 牌组数
experiment-seed = 种子
experiment-baselines = 与靠猜比较
experiment-start = 发牌
experiment-again = 重新发牌
experiment-resume = 继续
experiment-stop = 停止
experiment-running = 正在发牌。
experiment-paused = 已暂停。
experiment-stopped = 已停止。
experiment-finished = 已完成。
experiment-stale = 这是先前设置下的结果。请重新发牌，得到新设置的结果。
experiment-decks-won = { $decks } 副中的 { $won } 副
experiment-dealt = { $dealt } / { $decks } 副：{ $settings } · 种子 { $seed }
convergence-why = 起伏的线是到目前为止的胜率，水平线是精确概率。色带是 95% 置信区间：平均 20 次中有 19 次，它包含精确概率。
interval-title = 95% 置信区间
brief-thousands = { $count ->
        [10] 1万
        [100] 10万
       *[other] { $count }000
    }
brief-millions = { $count ->
        [100] 1亿
       *[other] { $count }00万
    }
methods = 玩法
methods-moral = 不交换时，跟着箭头找到某一张目标牌的概率并不比随机翻牌高。不同之处在于，同一副牌里的各次寻找会一起成功或一起失败。每个数字下方是它的 95% 置信区间。

## Code, and the judge

code-title = 为两位玩家编程
code-statement = 0 到 51 的牌按任意顺序排成一行。第一位玩家看得见牌，最多可交换 S 对。然后把牌扣上。第二位玩家只知道 S、T 和一张目标牌，要在 T 次翻牌内找到它。
code-first-task = 它得到牌组的一份副本，最多可调用 S 次 doSwap(i, j)。
code-second-task = 它最多可调用 T 次 guess(position)，得到该位置的牌。翻出目标牌即获胜，运行随即结束。两位玩家不共享任何变量。
code-editor-unused = 这个编辑器没有被使用，因为另一个里也有 { $player }。
code-drop = 也可以把 .py 或 .js 文件拖到页面上。一个文件可以包含两位玩家。
code-kept = 你的代码保存在此浏览器中。
code-keys = Tab 键用于缩进；先按 Esc，再按 Tab 可移出编辑器。
code-judge = 评测
code-idle = “运行”会一步步地玩这一副牌。“评测”会针对全部五个任务，测试约 3,000 副 52 张的牌。
code-needs-full-deck = 你的代码里有数字 { $number }，所以“运行”会用 52 张牌，而不是小牌组。
code-choose-failure = 选择一个未通过的任务，逐步查看它的牌组。
code-other-size = 这副牌有 { $cards } 张，而题目总是 52 张，你的代码里又有数字 { $number }。所以代码很可能是对的。
code-running = 运行中…
code-judging = 评测中…
code-loading = 正在加载代码的运行环境…
code-run = 运行
code-language = 语言
code-rules = { $cards } 张牌，S = { $swaps }，T = { $flips }
code-deck = “运行”所用的牌组
code-small-deck = 本任务的小牌组
code-full-deck = 本任务的 52 张牌组
code-goal-deck = 本任务的牌组
code-hardest-target = 找最难的牌
code-won = 你的玩家翻了 { $flips } 次，找到了 { $card }。可以逐步查看这一局，或评测所有牌组。
code-solved = 只要 (S + 1) · T ≥ 52，你的玩家就能找到任何一张牌。
code-not-repeated = 重跑这一局时代码的走法不同，所以没有高亮任何一行。
code-memory = 内存占用过多。请检查是否有无限增长的列表。
code-no-flips = guessCard 从未调用 guess，而只有它才能翻牌。
code-endless = 找找有没有永不结束的循环。
code-endless-on-line = 第 { $line } 行的循环还没有结束。
code-no-input = 没有输入可读：题目把一切都作为参数传入。
code-nothing-shared = 两位玩家分开运行，谁也不能使用对方的变量或函数。
code-stale-copy = 这些交换对应的是刚发好时的牌。doSwap 不会改变你的列表，所以列表里也要交换。
code-endless-recursion = 找找有没有无休止地调用自己的函数。
code-first-flips = 只有 guessCard 可以调用 guess。swapCards 的列表里已经有全部的牌。
code-second-swaps = 只有 swapCards 可以调用 doSwap。
code-output = 输出
code-variables = { $function } 中的变量
code-variables-after = 第 { $line } 行之后 { $function } 中的变量
code-previous-line = 上一行
code-next-line = 下一行
code-changed = （已改变）
code-more-items = 还有 { $count } 项
code-too-many-lines = 运行过的行太多，从这里起只能按交换或翻牌逐步查看。
code-file-opened = { $file } 已在编辑器中打开。
code-file-undo = 恢复我的代码
code-file-other-language = 本页面运行 .py 和 .js 文件。C、C++ 和 Java 请用 card-trick judge 命令。
code-file-not-text = 它不是 UTF-8 文本。请另存为 UTF-8。
code-file-empty = 它是空的。
odd-invisible = 第 { $line } 行有一个不可见字符 { $code }。请在标出的地方删除它。
odd-look-alike = 第 { $line } 行有{ $kind } { $character }（{ $code }）。请改为输入 { $meant }
odd-curly-quote = 弯引号
odd-dash = 破折号
odd-full-width = 全角字符
odd-foreign-letter = 西里尔或希腊字母
odd-sign = 形似的符号
code-first-line = 第一位玩家，第 { $line } 行：
code-second-line = 第二位玩家，第 { $line } 行：
code-syntax-error = 代码在这里或稍前的地方有语法错误。
code-see-starter = 查看初始代码
code-see-solution = 查看参考解答
code-solution-later = 评测过你自己的代码后，这里会提供参考解答。
code-starter-note = 这是初始代码，可以运行，也可以复制。
code-solution-note = 这是参考解答，可以运行，也可以复制。
code-back = 返回你的代码
code-licences = 编辑器和 Python 的许可证
code-editor-not-loaded = 无法获取编辑器，暂用普通文本框代替。
code-python-not-loaded = 无法获取 Python。
code-python-not-built = 本页构建时未包含 Python。如需使用，请安装 Node.js 20 或更高版本后重新构建。
code-use-javascript = 改用 JavaScript
flaw-first = 第一位玩家的代码无法运行。
flaw-second = 第二位玩家的代码无法运行。
flaw-no-player = 它必须定义名为 { $player } 的函数。
flaw-wrong-editor = 它的编辑器里是 { $other }，但必须定义 { $player }。请把 { $other } 移到另一个编辑器，或把两个函数放在同一个里。
flaw-own-move = 它自己定义了 { $name }，遮住了评测器提供的那个。请删掉你的。
flaw-test-call = 它在游戏开始前自行调用了函数，像是在测试。请删掉这个调用：“运行”和“评测”会替你调用玩家。
flaw-test-call-on-line = 第 { $line } 行在游戏开始前调用了函数，像是在测试。请删掉这个调用：“运行”和“评测”会替你调用玩家。
flaw-no-interpreter = Python 无法在此浏览器中启动，所以你的代码没有运行。请刷新页面，或改用 JavaScript。
flaw-interpreter-stopped = 此浏览器中的 Python 中止了，多半是因为递归太深，所以没有评测结果。card-trick judge 命令可以递归得更深。浏览器的消息：{ $detail }
flaw-generator = { $player } 必须是普通函数。现在它是生成器或协程，调用时不会执行其中任何一行。
flaw-sandbox-lost = 浏览器终止了它，很可能是因为内存占用过多。
goals = 任务
goal-number = 任务 { $number }
goal-hint = 提示
goal-detour = 这期间前面的任务可能会失败。完成最后一个任务后会全部通过。
goal-sort = 每张牌都有一次交换可用，要求翻一次就找到任何一张牌。初始代码已经做到了：运行它，逐步查看，然后评测。
goal-sort-hint = 两位玩家不共享变量，只能事先约定办法。这里第一位把每张牌放到同号的位置，第二位直接去那里翻。
goal-sum = 现在交换次数不够把牌排好序，但每少一次交换，就多一次翻牌。要能找到任何一张牌。
goal-sum-hint = 初始代码的 S 次交换把小于 S 的牌放到了各自的位置。其他牌都在最后 T 个位置里，你可以把它们全翻一遍。
goal-roomy = 交换十三次后还有 39 张牌没排好，而你只能翻 27 次。盲目地找不行：让每张牌告诉你下一步翻哪里。
goal-roomy-hint = 先翻与目标牌同号的位置，再翻与翻出的牌同号的位置，依此类推。你会绕一个环走，最后一张就是目标牌。交换同一个环上的两个位置会把它一分为二，所以要切开每个长于 T 的环。
goal-one-swap = 可以翻 26 次，但只能交换一次。好好选。
goal-one-swap-hint = 长度超过 26 的环最多只有一个。按顺序列出它的各个位置。交换相隔 k 步的两个位置，切出的一部分就有 k 张牌。
goal-tight = 交换次数毫无富余：换 3 次翻 13 次，换 12 次翻 4 次，以及其他所有能赢的组合。
goal-tight-hint = 对半切会浪费交换。让每次交换都切下一个正好 T 张的环，直到剩下的也够短。用小牌组逐步查看，数数每部分有几张牌。
group-pair = S = { $swaps }，T = { $flips }
group-sum = S + T = 52
group-tight = 临界情形
judged-group = 测试组
judged-verdict = 结果
judged-all = { $decks } 副牌
judged-failed-on = 第 { $deck } 副，共 { $decks } 副
judged-summary = { $groups } 组中通过 { $passed } 组。
judged-accepted = 通过
judged-swaps = 交换次数过多
judged-flips = 翻牌次数过多
judged-range = 位置越界
judged-crash = 运行错误
judged-time = 时间超限
judged-memory = 内存超限
fault-first = 问题出在第一位玩家。
fault-second = 问题出在第二位玩家。
fault-either = 两位玩家都可能有问题。
fault-neither = 两位玩家都没有错。
cause-too-few-swaps = 把这副牌的环切到不超过 T = { $flips } 需要交换 { $needed } 次，而 S = { $swaps }。题目给的次数总是够用的。
cause-crash = 程序中止，错误为：{ $detail }
cause-crash-on-line = 程序在第 { $line } 行中止，错误为：{ $detail }
cause-repeated-swap = 同一个交换连续做了两次：别忘了，doSwap 不会改变你手里的牌组副本。
cause-time = 时间用完时，程序还在运行。
cause-memory = 程序申请的内存超过了 512 MB。
cause-cycle = 每次翻的都是上一张牌所指的位置，但经过 { $position } 的环仍有 { $length } 张，多于 T = { $flips }。
cause-stopped = 程序翻了 { $used } 次就返回了。跟着箭头再翻 { $short_by } 次就能找到 { $card }。
cause-strayed = 交换后没有太长的环，跟着箭头本可以找到 { $card }。但第 { $flip } 次翻的是位置 { $went }，而不是 { $wanted }。
cause-other = 目标牌 { $card } 在位置 { $position }，没有被及时翻开。评测程序看不出两位玩家用的方法，请检查双方对去哪里找是否约定一致。
cause-own-position = 目标牌 { $card } 就在它自己的位置 { $position }，却没有被及时翻开。
cause-unsearched = 交换后，牌列一端有 { $sorted } 张已排好。还剩 { $rest } 张要找，T = { $flips } 足够全翻一遍。目标牌 { $card } 就在其中的位置 { $position }，却没有被及时翻开。
cause-too-few-sorted = 目标牌 { $card } 在位置 { $position }，没有被及时翻开。S = { $swaps } 时，可以在牌列一端排好这么多张牌，只剩 T = { $flips } 张要找。而这些交换排好了 { $sorted } 张。

## The board

row = { $cards } 张牌的牌列
slot-face-up = 位置 { $place }，牌 { $card }
slot-traced = 位置 { $place }，牌 { $card }，笔迹上的第 { $order } 个
slot-taken = { $slot }，已被拿走
slot-out-of-play = { $slot }，不能再选
slot-takes = { $slot }，可拿 { $taken } 张
pick-partner = 再选一张与它交换
cut-preview = 会切成 { $one } 张和 { $other } 张
cut-preview-take = { $taken ->
        [0] 切成 { $one } 张和 { $other } 张，拿不到牌
       *[other] 切成 { $one } 张和 { $other } 张，拿走 { $taken } 张
    }
traced-length = 这个环有 { $length } 张牌
jump-to-row = 牌列
jump-to-rings = 环
slot-face-down = 位置 { $place }，牌扣着
name-number = { $card }
name-clubs = 梅花 { $rank }
name-diamonds = 方块 { $rank }
name-hearts = 红桃 { $rank }
name-spades = 黑桃 { $rank }
# As printed in the corner of a playing card: one letter.
rank-ace = A
rank-jack = J
rank-queen = Q
rank-king = K
ring-cards = 张
ring-too-long = 太长
rings-described = 各环的长度：{ $lengths }。{ $long ->
        [0] 没有环
       *[other] 有 { $long } 个环
    }超过 { $limit } 张。
ring-listed = { $length } 张的环：位置 { $positions }。
ring-listed-long = { $length } 张的环，太长：位置 { $positions }。
score-target = 目标牌
score-swaps = 剩余交换
score-flips = 剩余翻牌
score-of = / { $allowed }
outcome-won = 找到了
outcome-not-found = 没找到
outcome-foul = 犯规

## The transport

play = 播放
pause = 暂停
to-start = 跳到开头
to-end = 跳到结尾
step-back = 后退一步
step-forward = 前进一步
timeline = 时间轴
timeline-at = 第 { $step } 步，共 { $last } 步：{ $phase }
speed = 速度
speed-factor = { $factor }×
speed-described = 速度：{ $factor }×
phases = 阶段
phase-deal = 发牌
phase-swaps = 交换
phase-turn-over = 扣牌
phase-target = 目标牌
phase-flips = 翻牌
phase-verdict = 结果

## Narration: the deal

deal-replay = 这是程序所玩一局的回放。
deal-plain = { $cards } 张牌正面朝上排成一行。
deal-task = { $swaps ->
        [0] 第一位玩家不能交换。
       *[other] 第一位玩家可以交换 { $swaps } 对牌。
    }然后把牌扣上，不管指定哪张牌，第二位玩家都要在 { $flips } 次翻牌内找到。
deal-rings = 位置 { $position } 上是 { $card }，所以它指向位置 { $next }。这样的箭头连成了 { $cycles } 个环。
deal-all-short = 可以翻 { $flips } 次，没有哪个环的张数比这更多，所以不用交换。
deal-can-cut = 只能翻 { $flips } 次，有 { $long } 个环太长，走不完一圈：切好需要交换 { $need } 次。
deal-cannot-cut = 把 { $long } 个长环切到不超过 { $flips } 张，需要交换 { $need } 次，但{ $swaps ->
        [0] 现在不允许交换
       *[other] 只允许换 { $swaps } 次
    }。

## Narration: the swaps

swap-plain = 第 { $count } 次交换：位置 { $a } 和 { $b } 上的牌对调。
swap-itself = 位置 { $a } 与自己交换，什么也不会改变，但仍算一次交换。
swap-even-cut = { $pieces ->
        [2] 这个环有 { $length } 张牌，超过了 { $flips } 张。交换位置 { $a } 和 { $b }，把它切成 { $piece } 张和 { $rest } 张。
       *[other] 这个环有 { $length } 张牌，必须切成 { $pieces } 部分，每部分最多 { $flips } 张。交换位置 { $a } 和 { $b }，切下 { $piece } 张，还剩 { $rest } 张。
    }
swap-rescue = 交换次数不够把这个 { $length } 张的环全部切好。交换位置 { $a } 和 { $b }，切下一个 { $piece } 张的环，这是找牌时能走完的最大长度。
swap-split = 位置 { $a } 和 { $b } 原来在同一个环上，所以交换把它切成了 { $one } 张和 { $other } 张。
swap-joined = 位置 { $a } 和 { $b } 原来在不同的环上，所以交换把 { $one } 张和 { $other } 张合成了一个 { $sum } 张的环。
concealed-deal = 第一位玩家正在看牌。找牌的是你，所以对你来说牌是扣着的。
concealed-swap = 第一位玩家进行第 { $count } 次交换，你看不到。
prompt-swap = 选两张牌交换，或把一张拖到另一张上。
prompt-cut = 切开超过 { $flips } 张的 { $long } 个环：选两张牌，或在环上划一刀。
prompt-all-short = 没有超过 { $flips } 张的环，可以把牌扣上了。
prompt-no-swaps = 你的交换次数用完了。

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] 没有交换，直接把牌扣上。
       *[other] 把牌在原位扣上。
    }
turn-over-unseen = 第一位玩家离开，第二位玩家摘下眼罩。
turn-over-all-short = 没有超过 { $flips } 张的环，所以不管要找哪张牌都找得到。
turn-over-best-effort = 交换次数太少，现在能找到 { $saved } 张牌，这已是这种策略的极限；其余 { $lost } 张仍然找不到。
turn-over-some-long = 还有 { $lost } 张牌在超过 { $flips } 张的环上，找它们时翻牌次数会不够。
target = 目标牌是 { $card }。
target-plain = 第二位玩家可以翻 { $flips } 次来找它。
target-hunter = 你可以翻 { $flips } 次来找它：选一张牌翻开。
target-plan = 不管它在哪里，它都指向位置 { $position }。所以从那里开始跟着箭头走，一定会绕到它。

## Narration: the flips

flip-plain = 第 { $count } 次翻牌：位置 { $position } 上是 { $card }。
flip-start = 从与目标牌对应的位置 { $position } 开始。这里是 { $card }。
flip-follow = 位置 { $from } 的牌指向位置 { $position }，那里是 { $card }。
flip-next = 所以下一个是位置 { $next }。
flip-miss = { $left ->
        [0] 不是目标牌，而这已是最后一次翻牌。
       *[other] 不是目标牌，还能翻 { $left } 次。
    }
flip-is-target = 正是目标牌！
flip-closes-cycle = 正是目标牌：它指回起点，环就闭合了。

## Narration: the verdict

verdict-won = 第 { $used } 次翻牌翻出了 { $card }，上限是 { $flips } 次。
verdict-out-of-flips = { $flips } 次翻牌已用完，{ $card } 其实在位置 { $position }。
verdict-stopped = 还剩 { $left } 次翻牌时放弃了，{ $card } 其实在位置 { $position }。
verdict-program-ended = 程序的操作到此为止：它返回了、崩溃了，或达到了某个限制。{ $card } 其实在位置 { $position }。
verdict-foul = 违反了规则：{ $cause }。
why-no-luck = 这不是运气：不管怎么洗牌，每张牌都找得到。
why-solver-needs = 电脑找这张牌要翻 { $length } 次，而且它不靠猜。
why-guessing-fails = 靠猜的话，平均 { $cards } 次里只有 { $flips } 次能成功。电脑翻 { $length } 次就能找到这张牌。
why-swaps-fell-short = 要让电脑每张牌都找得到，这副牌需要 { $need } 次恰当的交换。
why-walked-round = 它的环有 { $length } 张牌，绕环一圈，每张牌要翻一次。
why-lucky = 从位置 { $start } 跟着箭头走，要翻 { $length } 次。
why-strayed = 如果从位置 { $start } 跟着箭头走，翻 { $length } 次就能找到它。
why-too-long = 它的环有 { $length } 张牌，而目标牌最后才出现，所以跟着箭头翻 { $flips } 次到不了。

## Causes: they stand alone, or after a colon

foul-swap-limit = 交换位置 { $a } 和 { $b } 超出了交换次数
foul-flip-limit = 翻开位置 { $position } 超出了翻牌次数
foul-invalid-swap = { $a } 与 { $b } 的交换超出了牌列的范围
foul-invalid-flip = 没有位置 { $position } 可翻
foul-late-swap = 牌扣上之后才交换位置 { $a } 和 { $b }
foul-early-flip = 牌还没扣上就翻开了位置 { $position }
foul-second-turn-over = 牌被第二次扣上
foul-early-stop = 牌还没扣上就放弃了寻找
deck-size = { $cards ->
        [0] 至少要有 2 张牌，而不是 0 张
        [1] 至少要有 2 张牌，而不是 1 张
       *[other] 最多只能有 { $most } 张牌，而不是 { $cards } 张
    }
deck-out-of-range = 位置 { $position } 上的 { $value } 超出范围，{ $cards } 张牌应从 { $lowest } 到 { $highest }；缺少 { $missing }
deck-repeated = 牌 { $card } 同时出现在位置 { $a } 和 { $b }；缺少 { $missing }
deck-not-a-number = “{ $word }”不是数字

## Damaged links

link-not-opened = 链接未打开。
link-too-long = 链接长度超过了 1 MiB 的上限。
link-cut-short = 链接似乎被截断了，打开的可能是另一局。请索要完整的链接。
link-too-many-items = 链接中的“{ $key }”有 { $count } 项，而上限是 { $most } 项。
link-unknown-page = 链接要打开名为“{ $page }”的页面，但没有这个页面。
link-not-in-range = 链接中的“{ $key }”必须是 { $least } 到 { $most } 的整数，而不是“{ $value }”。
link-not-a-choice = 链接中的“{ $key }”必须是 { $choices } 之一，而不是“{ $value }”。
link-repeated = 链接给了“{ $key }”两个不同的值。
link-contradiction = 链接中的“{ $one }”和“{ $other }”互相矛盾。
link-lacks = 链接中有“{ $key }”，就还需要有“{ $needed }”。
link-not-a-date = 链接中的“date”是“{ $word }”，而它必须是真实的日期，格式如 2026-12-26。
link-not-a-face = 链接的“pack”中有“{ $word }”，而牌应写成 AS 或 10H 这样。
link-deck = 链接中的“deck”已损坏：{ $cause }。
link-not-a-move = 链接的“moves”中有“{ $word }”，而操作应写成 s3-17、done、f5 或 stop 这样。
link-not-a-reply = 链接的“replies”中有“{ $word }”，而回答应写成 go、a1、f5、n5 或 s3-7 这样。
link-not-playable = 链接中“moves”的第 { $count } 项是“{ $word }”，它不完整，或在那一步无法执行。

## Reading a deck

read-task = 已读入评测输入：S = { $swaps }，T = { $flips }，52 张牌和一张目标牌。
read-from-zero = 已读入 { $cards } 张从 0 编号的牌。{ $first ->
        [0] { "" }
       *[other] 显示时从 1 数起，所以每个牌值都加了一。
    }
read-from-one = 已读入 { $cards } 张从 1 编号的牌。{ $first ->
        [0] 游戏从 0 数起，所以每个牌值都减了一。
       *[other] { "" }
    }
read-full-pack = 已读入一整副 52 张扑克牌。
read-part-of-pack = 已读入 { $cards } 张扑克牌，并按大小编号，从 { $lowest }（{ $first }）到 { $highest }（{ $last }）。A 最小，花色顺序是梅花、方块、红桃、黑桃。
read-missing = 与整副牌相比，缺少 { $count } 张：{ $names }。
read-cycles = 已把括号读作轮换（环）：每个位置上放的是写在它后面的那张牌。
read-bracketed-row = 已把括号读作从左到右的一行牌，而不是轮换（环）。
read-pairs = 已把每张牌旁边的数字当作它的位置。
read-two-lines = 已把上一行当作位置，下一行当作牌。
read-column = 已按表头读入：牌是“{ $cards }”一列，顺序不变。
read-columns = 已按表头读入：牌是“{ $cards }”一列，位置是“{ $positions }”一列。
read-note = 已跳过“{ $note }”等备注。
read-title = 已跳过标题“{ $title }”。
input-on-line = 第 { $line } 行：{ $cause }。
input-too-large = 输入超过了 1 MiB 的上限。
input-not-text = 这不是 UTF-8 文本。请另存为 UTF-8；在表格或文字处理软件中，请选择 CSV 或纯文本。
input-empty = 输入中没有牌。
input-only-title = 没有牌，只有标题“{ $word }”；请用数字或 AS、10h 这样的牌名来写，中间用空格或英文逗号隔开
input-not-a-deck = 这不是一副牌：{ $cause }。
input-unclear-columns = 看不出牌是在“{ $word }”一列还是在别的列；请把表头写成“position”和“card”，或者只给出牌
input-not-a-card = “{ $word }”既不是整数，也不是 AS、10h、Q♥ 这样的点数加花色
input-not-a-card-at = 位置 { $position } 上的“{ $word }”既不是整数，也不是 AS、10h、Q♥ 这样的点数加花色
input-number-among-names = 位置 { $position } 上的“{ $word }”没有花色，而其他牌是 9H 这样的牌名
input-name-among-numbers = 位置 { $position } 上的“{ $word }”是牌名，而其他牌是数字
input-only-positions = “{ $word }”表示这些只是位置；请再加一列，写出每个位置上的牌；如果这些就是牌，请把表头改成“card”
input-empty-cell = “{ $word }”旁边的“{ $heading }”单元格是空的；请填上，或者只给出牌
input-no-heading = “{ $word }”所在的列没有表头
input-ellipsis = 省略号表示有牌被略去了；请输出完整的列表再复制
input-card-or-title = “{ $text }”可能是标题，也可能是牌；请删掉它，或者只写牌，如 7、AS 或 10h
input-wrong-count = 输入在这里写的是 { $stated } 张牌，实际却有 { $found } 张
input-bad-position = 位置必须是 { $least } 到 { $most } 各出现一次，而“{ $word }”不符合
input-stray-link = “{ $word }”前面的箭头、冒号或等号连接的不是位置和它上面的牌；请从左到右列出各张牌，或使用轮换记法，如 (0 2)(1)
input-outside-brackets = “{ $word }”在括号外；请把所有牌都放进括号，或者都不用括号
input-unclosed-bracket = “{ $word }”前的括号没有闭合；请闭合或删去它
input-colour-codes = 文本中含有终端的颜色代码；请不带颜色输出牌组
input-cycles-lack = 这是轮换记法，但漏掉了 { $card }，所以无法确定牌数；请把留在原位的牌单独写出，如 ({ $card })
input-cycles-share = 这看起来是轮换记法，但 { $card } 出现了两次；每张牌只能属于一个轮换
input-repeated-name = 牌“{ $card }”同时出现在位置 { $a } 和 { $b }
input-lone-count = 单独一行的 { $count } 可能是一张牌，也可能是下面的牌数；请删掉它，或把它和其他牌写在同一行
input-task-length = 评测输入在 S 和 T 之后应有 53 个数：52 个牌值，然后是目标牌。这里有 { $items } 个{ $items ->
        [52] ，看来缺少目标牌
       *[other] { "" }
    }
input-task-lacks-card = 评测输入在 S 和 T 之后应有 53 个数：52 个牌值，然后是目标牌。这里有 { $items } 个，缺少牌 { $card }
input-task-swaps = 评测输入中的 S 必须在 { $least } 到 { $most } 之间，而不是 { $value }
input-task-flips = 评测输入中的 T 必须在 { $least } 到 { $most } 之间，而不是 { $value }
input-task-target = 目标牌必须在 { $least } 到 { $most } 之间，而不是 { $value }

## Chances

percent = { $number }%
count = { $number }
count-grouped = { $thousands },{ $rest }
decimal = { $whole }.{ $fraction }
interval = { $low } 至 { $high }
chance-always = 必然
chance-never = 不可能
power-of-ten = { $digits }{ "\u00A0" }×{ "\u00A0" }10{ $power }
chance-vanishing = < 1e-300
headline-always = 必胜
headline-all = 全胜
headline-none = 全负
figure-always = 每副牌里的每张目标牌都找得到，因为 ({ $swaps } + 1) × { $flips } = { $reach }，不小于 { $cards }。
figure-chance = 随机洗牌后，每张目标牌都找得到的概率是 { $chance }。电脑的策略无法保证成功，因为 ({ $swaps } + 1) × { $flips } = { $reach }，小于 { $cards }。
method-cycle = 跟着箭头走，有交换
method-no-swaps = 跟着箭头走，不交换
method-random = 随机翻牌
method-sort = { $swaps ->
        [0] 翻前 { $flips } 张
       *[other] 排好前 { $swaps } 张，在其余牌中找
    }
