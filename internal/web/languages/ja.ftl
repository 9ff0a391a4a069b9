### Digit Duel in Japanese. A language model wrote it, and no native speaker has checked it.
###
### The game's terms, which stay the same on every screen:
###
###   match しあい, game ゲーム, round ラウンド, turn 番 (counted with 回), hand 手ふだ, target ゴール,
###   Skip card パスカード, skip パス, digit 数字 (counted with こ), room ルーム, host ホスト, class クラス,
###   pupil 児童, lesson じゅぎょう, homework 宿題, a pupil's card ログインカード, rating レート
###
### What a child sees keeps to the kanji of the first three school years, and so never says 児童.
### Drawing digits is ふえる, since 引く also means to subtract.

## The language itself

language-name = 日本語
language-direction = ltr
sign-times = ×
sign-divide = ÷
two-sentences = { $first }{ $second }
two-labels = { $first } · { $second }
full-stop = { $text }。

## Starting, and what every screen has

start-overdue = 時間がかかっています。ネットにつながっているかたしかめて、ページを読みこみ直してください。
start-failed = Digit Duelを読みこめませんでした
start-failed-detail = 読みこめないファイルがありました。ネットにつながっているかたしかめてください。
start-too-old = このブラウザは古くて使えません
start-too-old-detail = Digit Duelには、Chrome 120、Firefox 133、Safari 17.4か、それより新しいブラウザがひつようです。このブラウザには、次のきのうがありません：
nav-label = メニュー
nav-matches = しあい
nav-deck = トランプ
nav-rules = ルール
nav-profile = プロフィール
leaderboard = ランキング
notices-label = お知らせ
language = 言語
language-failed = その言語を読みこめませんでした。ネットにつながっているかたしかめてください。
footer-api = APIで自分のアプリを作る
footer-privacy = プライバシー
loading = 読みこみ中…
nothing-here = ここには何もありません
dead-link = このリンクは開けません。とちゅうで切れているのかもしれません。
not-available = ここでは使えません
went-wrong = うまくいきませんでした
back-to-start = ホームにもどる
try-again = もう一度ためす
window-title = { $title }｜Digit Duel
window-title-plain = Digit Duel
dismiss = とじる
keep-playing = つづける
link-copied = リンクをコピーしました
copy-this-link = このリンクをコピーしてください：
cancel = キャンセル
your-name = あなたの名前
default-name = プレイヤー
file-too-large = ファイルが大きすぎます。使えるのは64kBまでです。
file-empty = ファイルの中身が空です。

## The rules

rules-title = あそび方
rules-target = 手ふだの数字と、+、−、{ sign-times }、{ sign-divide }、かっこを使って、<b>ゴールの数を作りましょう</b>。数字は1こだけでもかまいません。でも、1と2をつなげて12にはできません。
rules-right-or-wrong = <b>正かいすると</b>、使った数字が手ふだからなくなります。まちがい、パス、時間切れのときは、数字が2こふえます。
rules-game = <b>手ふだがなくなったら</b>、そのゲームは勝ちです。ほかの人はパスカードをもらい、次のゲームで1回、数字をふやさずにパスできます。
rules-match = <b>先に3ゲーム勝つと</b>、しあいに勝ちます。
rules-kinds = <b>レース</b>では、みんなが同じ数字で、いっせいに答えます。<b>クラシック</b>では、それぞれの数字で、じゅんばんに答えます。ボットが相手のときは、さいごのラウンドを終わりまでするので、2人とも勝ちになるゲームもあります。ここに書いた数は、しあいのせっていでかわることがあります。
rules-close = わかった

## What happens in a match

former-player = 前にいた人
bot-easy = よわいボット
bot-medium = ふつうのボット
bot-hard = つよいボット
bot-numbered = { $bot }{ $number }
move-skipped = パス。
move-timed-out = 時間切れです。
move-cleared = 手ふだがなくなりました。
move-left = 数字はあと{ $count }こです。
move-card-used = パスカードを使いました。
move-no-penalty = ペナルティはありません。
move-drew = { $digits }がふえました。
move-drew-hidden = 数字が{ $count }こふえました。
game-won-you = ゲーム{ $game }はあなたの勝ち
game-won = ゲーム{ $game }は{ $names }の勝ち
game-won-many = ゲーム{ $game }は{ $count }人がそろって勝ち
match-won-you = しあいはあなたの勝ち
match-won = しあいは{ $names }の勝ち
match-won-many = しあいは{ $count }人がそろって勝ち
host-removed-you = ホストがあなたを外しました。
operator-removed-you = サーバーのかんり者があなたを外しました。
host-removed = ホストが{ $names }を外しました。
operator-removed = サーバーのかんり者が{ $names }を外しました。
timed-out-twice-you = あなたは2回つづけて時間切れになりました。
timed-out-thrice-you = あなたは3回つづけて時間切れになりました。
timed-out-twice = { $names }は2回つづけて時間切れになりました。
timed-out-thrice = { $names }は3回つづけて時間切れになりました。
resigned-you = あなたはこうさんしました。
resigned = { $names }がこうさんしました。
daily-complete = チャレンジクリア
daily-over = チャレンジはここまで
practice-over = 練習はおしまい
match-cancelled = しあいは中止になりました
match-given-up = しあいをとちゅうでやめました
match-expired = しあいは期げん切れになりました
get-ready = よーい
race-on = レース中
waiting-for = { $name }を待っています
waiting-for-players = あと{ $count }人を待っています
your-turn = あなたの番
their-turn = { $name }の番
last-round-you = さいごのラウンドです。あなたの手ふだはなくなりました。
last-round = さいごのラウンドです。{ $names }の手ふだがなくなりました。
last-turn = さいごの番です。{ $names }の手ふだがなくなりました。あなたも手ふだをなくせば、このゲームはいっしょに勝ちです。
event-joined = { $name }が入りました。
event-left = { $name }がぬけました。
event-removed = ホストが{ $name }を外しました。
event-round = ゲーム{ $game }、ラウンド{ $round }：ゴールは{ $target }です。
event-move = { $name }：{ $move }
event-move-you = あなた：{ $move }
event-clock-restarted = サーバーが止まっていたので、時間をはかり直します。
event-rematch = 「もう1しあい」のおさそいがありました。

## A match's options, in a few words each

race = レース
chip-wins = 先に{ $count }ゲームで勝ち
chip-digits = 数字は{ $count }こずつ
chip-targets = ゴールは{ $min }〜{ $max }
chip-penalty = ペナルティは数字{ $count }こ
chip-round-time = 1ラウンド{ $time }
chip-turn-time = 1回{ $time }
chip-pause = 配る前に{ $time }休み
chip-plus-minus = たし算とひき算だけ
clearable-targets = 手ふだに合わせたゴール
chip-no-value = とちゅうの答えなし
chip-finish-round = ラウンドは終わりまで
chip-hidden = 手ふだはひみつ
chosen-seed = ホストがシードを決めました。ホストは、手ふだとゴールを前もって全部知ることができます。
rated = レートつき
options = せってい
seed-shown = 同じ配り方にするためのシード：<code>{ $seed }</code>
caveat-bot-first = ボットが先に答えることになると、あなたの番が来る前に、しあいが決まることがあります。レースにするか、ラウンドを終わりまですると、みんなに同じチャンスがあります。
caveat-penalty-first = 数字が少なくてゴールを作れないので、どのゲームもペナルティから始まります。
caveat-never-right = これでは正かいできません。数字が少なくてゴールを作れず、ペナルティで数字がふえることもありません。
caveat-stuck = ペナルティがないので、どのゴールも作れない手ふだになると、長くて{ $count }ラウンドの間、先へ進めません。

## The table

no-digits-left = 手ふだなし
hand-label = 手ふだ：{ $digits }
hand-hidden = ひみつの数字が{ $count }こ
target = ゴール
clock-label = この番が終わるまでの時間
countdown = ゲーム{ $game }まで、あと<b>{ $seconds }</b>秒
seconds-left = あと{ $count }秒です。
clock-hours = { $hours }時間{ $minutes }分
skip = パス
play-move = 決定
sending = 送ります…
waiting = 待ってね…
skip-uses-card = パスカードを使う
skip-free = ペナルティなし
skip-draws = 数字が{ $count }こふえる
move-being-sent = 答えを送っています。
turn-over = その番はもう終わりました。
build-first = 先に式を作るか、パスしてください。
hint = ヒント
hint-answer = 答え
hint-digits = 使う数字
hint-skip = ヒント：この手ふだでは{ $target }を作れません。パスしましょう。
hint-whole-hand = ヒント：手ふだの{ $digits }を全部使いましょう。
hint-use = ヒント：{ $digits }を使いましょう。
hint-expression = ヒント：{ $equation }
expression = 式
key-plus = たす
key-minus = ひく
key-times = かける
key-divide = わる
key-open = かっこ
key-close = かっことじ
key-erase = 消す
your-digits = あなたの数字
operators = 計算の記号
digits-not-joined = 数字はつなげられません。先に記号をおしてください。
preview-empty = タイルをおすか、入力してね
preview-uses = 数字{ $count }こ中{ $used }こ
preview-so-far = ここまでで{ $value }
preview-value = = { $value }
preview-on-target = = { $value }、ぴったり
your-move = あなたの答え
their-move = { $name }の答え
target-number = ゴール{ $target }
best-show = ベストの式を見る
best-none = その手ふだでは、{ $target }は作れませんでした。
best-played = ベストの式でした。これより多くの数字を使う式はありません。
best-was = ベストの式（数字{ $count }こ）：{ $play }
good-skip = ナイスパス！その手ふだでは、だれも{ $target }を作れません。
rival-made = ゴールを作れました。
rival-missed = ゴールを作れませんでした。
players-label = プレイヤー（答えるじゅん）
game-number = ゲーム{ $game }
round-number = ラウンド{ $round }
moves-label = 答えのきろく（新しいじゅん）
moves = 答えのきろく
review-game = ゲーム{ $game }のふり返り
news-label = 新しいできごと
goal = 手ふだの数字でゴールの数を作りましょう。全部使いきると、そのゲームは勝ちです。
seat-resigned = こうさん
seat-removed = たいじょう
seat-timed-out = 時間切れ
seat-moved = 答えた
seat-rating = <spoken>、レート</spoken>{ $rating }
you-mark = あなた
seat-wins = { $wins }勝（{ $count }勝で勝ち）
skip-card-title = パスカード：1回、数字をふやさずにパスできます
skip-card = パス<spoken>カード</spoken>
match = しあい
next-game = 次のゲーム
watching = 見学中です。
game-begun = ゲーム{ $game }が始まりました。
waiting-title = プレイヤーを待っています
make-from = { $digits }で{ $target }を作りましょう。
warn-host-removed = ホストがあなたをこのしあいから外しました。
warn-operator-removed = サーバーのかんり者があなたを外しました。
warn-expires = 時間切れがつづくと、しあいは期げん切れになります。
warn-attempt = 次も時間切れになると、チャレンジは終わりです。
warn-forfeit = 次も時間切れになると、しあいは負けになります。
late-game = 答えがとどく前に、そのゲームは終わっていました。
late-turn = 答えがとどく前に、その番は終わっていました。
late-ended = しあいはもう終わっていました。
late-started = しあいはもう始まっていました。
late-cancel = しあいがもう始まっていたので、中止できませんでした。
late-leave = しあいがもう始まっていたので、あなたはまだしあいに入っています。
unanswered-cancel = サーバーから返事がなく、しあいを中止できていないかもしれません。ネットにつながっているかたしかめて、もう一度ためしてください。
unanswered-start = サーバーから返事がなく、しあいが始まっていないかもしれません。ネットにつながっているかたしかめて、もう一度ためしてください。
paired-anyway = ぬける前に相手が決まったので、しあいが始まりました。
copy-watch-link = 見学用のリンクをコピー
cancel-match = しあいを中止
end-practice = 練習を終わる
end-practice-ask = 練習を終わりますか？
end-practice-detail = 終わったゲームは、あとからふり返れます。
end-practice-yes = はい、終わる
give-up = あきらめる
give-up-ask = このしあいをあきらめますか？
give-up-detail = ここまでの答えはきろくにのこります。また、はじめからやり直せます。
give-up-daily-ask = チャレンジをあきらめますか？
give-up-daily-detail = 今日のじゅんいはつかず、やり直しもできません。
give-up-yes = はい、あきらめる
resign = こうさん
resign-ask = こうさんしますか？
resign-as = { $name }がこうさん
resign-as-ask = { $name }はこうさんしますか？
resign-detail = このしあいには、もうもどれません。
resign-detail-loss = しあいは負けになります。
resign-yes = はい、こうさんする
remove-guest-waiting = その人のせきはなくなり、このテーブルにも「もう1しあい」にも入れなくなります。
remove-guest-playing = その人はこうさんしたのと同じになり、このテーブルにも「もう1しあい」にも入れなくなります。
remove-late = しあいがもう始まっていたので、{ $name }を外せませんでした。
remove-already = { $name }は、もうしあいからぬけています。
remove-ask = { $name }を外しますか？
remove-yes = はい、外す
remove-no = 外さない
remove-named = { $name }を外す
remove-beside = <spoken>{ $name }を</spoken>外す
cancel-match-detail = いっしょにいる{ $names }も、勝ち負けなしで終わりになります。
cancel-match-ask = しあいを中止しますか？
cancel-match-yes = はい、中止する
keep-it = そのままにする

## Results

after-rounds = { $count }ラウンドで決まりました
review-this = このゲームをふり返る
daily-challenge = デイリーチャレンジ
match-over = しあいは終わり
resigned-heading = { $names }がこうさん
review = ふり返り
replay = リプレイ
standings = じゅんい表
homework = 宿題
new-match = 新しいしあい
home = ホーム
games-won = 勝ったゲームの数
card-given-you = あなたは、次のゲームで使えるパスカードをもらいました。
card-given = { $names }は、次のゲームで使えるパスカードをもらいました。
last-round-label = さいごのラウンド
card-expired-you = あなたが使わなかったパスカードは、なくなりました。
card-expired = { $names }が使わなかったパスカードは、なくなりました。
why-fewest = { $count }ラウンドたったので、数字がいちばん少ない人の勝ちです。
why-shared-game = 同じラウンドで手ふだがなくなりました。
why-operator-cancelled = サーバーのかんり者が中止しました。
why-you-cancelled = あなたが中止しました。
why-host-cancelled = ホストが中止しました。
why-only-bots = のこったのはボットだけで、勝ったゲームの数も同じでした。
why-shared-match = 同じゲームで、そろって{ $count }勝になりました。
why-never-started = 24時間たっても始まりませんでした。
why-digits-left = { $count }ラウンドたっても、数字がのこっていました。
why-idle = 30日間、だれも答えませんでした。
why-no-turn = 先に答える人が勝ったので、あなたの番が来る前にしあいが終わりました。レースにするか、ラウンドを終わりまですると、みんなに同じチャンスがあります。
rematch = もう1しあい
practise-again = もう一度練習
rematch-offered-you = 「もう1しあい」にさそいました。
rematch-offered = { $names }から「もう1しあい」のおさそいです。
rematch-withdrawn-you = おさそいを取り消しました。
rematch-withdrawn = { $names }がおさそいを取り消しました。
rematch-gone = 「もう1しあい」のおさそいは、なくなりました。
rematch-go = 「もう1しあい」へ
rematch-missed = 「もう1しあい」は、ほかの人たちで始まりました。
rematch-watch = 「もう1しあい」を見学
rematch-back = 「もう1しあい」にもどる
rematch-join = 「もう1しあい」に入る
rematch-expired = おさそいは期げん切れになりました。

## Reviews and replays

played-right-you = あなたは{ $expression }と答えました。
played-right = { $name }は{ $expression }と答えました。
played-wrong-you = あなたは{ $expression }と答えましたが、{ $target }にはなりません。
played-wrong = { $name }は{ $expression }と答えましたが、{ $target }にはなりません。
played-not-in-hand-you = あなたは{ $expression }と答えましたが、この手ふだでは作れない式です。
played-not-in-hand = { $name }は{ $expression }と答えましたが、この手ふだでは作れない式です。
played-number-you = あなたは手ふだにない数を使いました。
played-number = { $name }は手ふだにない数を使いました。
played-zero-you = あなたは{ $expression }と答えましたが、0でわることはできません。
played-zero = { $name }は{ $expression }と答えましたが、0でわることはできません。
played-invalid-you = あなたの答えは、式になっていませんでした。
played-invalid = { $name }の答えは、式になっていませんでした。
played-skip-you = あなたはパスしました。
played-skip = { $name }はパスしました。
played-late-you = あなたは時間切れでした。
played-late = { $name }は時間切れでした。
played-nothing-you = あなたが答える前に、ゲームが決まりました。
played-nothing = { $name }が答える前に、ゲームが決まりました。
appraisal-emptied = これで手ふだがなくなりました。
appraisal-none = どうやっても{ $target }は作れませんでした。
appraisal-best = ベストの式でした。
appraisal-would-win = { $expression }なら勝てました。
appraisal-would-use = { $expression }なら、数字を{ $count }こ使えました。
elapsed-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }秒
elapsed-minutes = { $minutes }分
elapsed-hours = { $hours }時間
review-title = ゲーム{ $game }のふり返り
review-rounds = { $count }ラウンドかかりました。
back-to-result = けっかにもどる
back-to-match = しあいにもどる
review-running = これを読んでいる間も、しあいは進んでいます。
review-unfinished = このしあいのゲーム{ $game }は、さいごまで終わっていません。
review-hidden = しあいが終わるまで、手ふだはひみつです。
games = ゲーム
copy-step-link = この場面のリンクをコピー
replay-new-target = 新しいゴール
hand-before = 答える前の手ふだ
hand-after = 答えた後の手ふだ
replay-move-after = { $name }（{ $time }後）
step = 場面
back = 前へ
next = 次へ
step-of = 場面{ $step }／{ $total }

## Lobbies and codes

first-seat-warning = 1回でゲームに勝てることがあるので、先に答える人がとくをします。レースにするか、ラウンドを終わりまですると、みんなに同じチャンスがあります。
at-the-table = テーブルにいる人
seats-still-free = あと{ $count }人入れます
start-now = すぐに始める
leave-as = { $name }がぬける
leave = ぬける
host-mark = ホスト
lobby-invite = このコードかリンクで、友だちが入れます。
lobby-ask-for-code = 見学中です。あそびたいときは、ホストにコードを聞いてください。
lobby-rematch-asked = みんなを「もう1しあい」にさそいました。
lobby-rematch = これは「もう1しあい」のテーブルです。前のしあいに出た人だけが、けっかの画面から入れます。
join-code-label = 入るためのコード：{ $code }
copy-invitation = しょうたいリンクをコピー
lobby-removed = ホストがあなたをこのテーブルから外しました。
invitation-qr = しょうたいリンクのQRコード
loopback-warning = このリンクは、このコンピューターでしか開けません。ほかのたんまつをさそうには、<code>{ $flag }</code>をつけてサーバーを起動し、このコンピューターのネットワークアドレスで開いてください。
code-or-link = コードかリンク
join = 入る
join-with-code = コードで入る
unknown-card = そのコードのログインカードはありません。1文字ずつたしかめるか、先生に新しいものをもらってください。
unknown-room = { $code }のルームは見つかりません。コードがちがうか、ルームがもう終わったのかもしれません。
unknown-match = { $code }のしあいは見つかりません。コードがちがうか、古いのかもしれません。
check-code = コードをたしかめる
link-for-watching = それは見学用のリンクです。ホストにコードを聞いてください。
code-shape = コードは、アルファベットと数字で6文字です。ルームは7文字、ログインカードは10文字です。
name-taken-at-table = このテーブルには、もう「{ $name }」という人がいます。
cannot-join = このしあいには入れません
cannot-join-detail = ホストがあなたをこのしあいから外しました。
take-seat = せきにつこう
seats-free = あと{ $count }人入れます。
join-match = しあいに入る
seated = テーブルには{ $names }がいます。
start-own = 自分でしあいを始める
closed-started = このしあいはもう始まっています
closed-too-late = 今からは入れませんが、見学はできます。
watch-match = しあいを見学
see-result = けっかを見る
closed-cancelled = このしあいは中止になりました
closed-cancelled-detail = ホストが中止しました。
closed-ended = このしあいは終わりました
closed-expired = 人が集まらないまま、期げん切れになりました。

## The home screen

home-title = あそぶ
home-heading = ゴールを作って、<em>手ふだをなくそう。</em>
home-pitch = 手ふだの数字で、ゴールの数を作りましょう。使った数字はなくなります。先に全部なくした人の勝ちです。
home-example = 5かける2ひく1は
home-bot = ボットと勝負
home-easy = よわい<spoken>ボット：</spoken>
home-easy-race = ゆっくり
home-easy-classic = 数字2こまで
home-medium = ふつう<spoken>のボット：</spoken>
home-medium-race = はやめ
home-medium-classic = 数字3こまで
home-hard = つよい<spoken>ボット：</spoken>
home-hard-race = ミスなし
home-hard-classic = ベストの式
home-more-bots = ボットの数とせってい
host-online = オンラインであそぶ
home-online = コードかリンクで友だちをよんで、レースをします。
home-open-table = テーブルを作る
one-screen = 1台でいっしょに
home-one-screen = 2〜8人が、この1台でじゅんばんにあそびます。
home-choose-players = プレイヤーを決める
practice = 練習
home-practice = 相手も時間切れもありません。こまったらヒントが見られます。
home-play-alone = ひとりであそぶ
home-practice-options = <spoken>練習の</spoken>せってい
home-rooms = クラスや大会で
home-rooms-detail = 1つのコードで200人まで入れます。クラスを作ると、ログインカードや宿題も使えます。
open-room = ルームを開く
my-rooms = マイルーム
my-classes = マイクラス
play-now = すぐにあそぶ
playing-as = 「{ $name }」の名前であそびます。
rename = 名前をかえる
home-rated = 知らない人と、レートつきのレースをします。
home-one-deal = みんなが同じ問題にいどみます。
todays-challenge = 今日のチャレンジ
home-rating = あなたのレート：{ $rating }
home-daily-done = { $count }回でクリア。{ $total }人中{ $rank }位です。
home-daily-see = 自分のけっかとランキングを見ましょう。
home-daily-streak = 今日もあそぶと、{ $count }日れんぞくです。

## Setting a match up

setup-bots = ボットと勝負
deal = スタート
setup-open-table = テーブルを作る
seed = シード
seed-hint = 同じ言葉で同じ配り方
players = プレイヤー
level = レベル
player-number = プレイヤー{ $number }
add-player = プレイヤーをふやす
open-seats = ほかの人のせき
no-seat = ホストはせきにつかない
no-seat-hint = テーブルを作って、見学します。
seats-wrong = テーブルに入れるのは、全部で{ $min }〜{ $max }人です。今は{ $total }人になっています。
bots = ボット
bots-level = ボットの強さ
easy = よわい
medium = ふつう
hard = つよい
classic = クラシック
kind-of-match = しあいのしゅるい
race-about = みんなが同じ数字で、いっせいに答えます。先に全部使いきった人が、そのゲームの勝ちです。
classic-about = それぞれの数字で、じゅんばんに答えます。
turn-time = 1回の番の時間
round-time = 1ラウンドの時間
no-clock = せいげんなし
pause-time = 配る前の休み
no-pause = なし
clearable-targets-hint = 手ふだを使いきれるように、ゴールがえらばれます。
hide-hands = 手ふだをひみつにする
hide-hands-hint = ほかの人には、数字が何こあるかだけが見えます。
finish-round = ラウンドを終わりまでする
finish-round-hint = さいごのゴールでも全員に番が回るので、何人かがいっしょに勝つこともあります。
digits-dealt = 配る数字の数
wins-needed = 何ゲームで勝ちか
target-min = いちばん小さいゴール
target-max = いちばん大きいゴール
penalty-digits = ペナルティでふえる数字
operators-plus-minus = +と−だけ
show-value = とちゅうの答えを見せる
show-value-hint = オフにすると、自分で計算します。
targets-reversed = いちばん小さいゴールは、いちばん大きいゴールより大きくできません。
unplayable = これでは正かいできません。配る数字をふやすか、ゴールを小さくするか、ペナルティをつけてください。
level-first = はじめて
level-first-hint = 数字2こ、+と−、ペナルティなし
level-plus-minus = たし算とひき算
level-plus-minus-hint = 数字3こ、+と−
level-standard = ふつう
level-standard-hint = 数字4こ、+−{ sign-times }{ sign-divide }
level-large = 大きいゴール
level-large-hint = +−{ sign-times }{ sign-divide }、ゴールは10〜36

## The list of matches, and notices

my-matches = 自分のしあい
older-matches = もっと前のしあいを見る
no-matches = このブラウザであそんだしあいが、ここにならびます。
play-first = さっそくあそぶ
list-cancel = <spoken>{ $title }を</spoken>中止
list-delete = <spoken>{ $title }を</spoken>消す
list-cancel-ask = このしあいを中止しますか？
list-cancel-detail = 全員、勝ち負けなしで終わりになります。
list-delete-ask = このしあいを消しますか？
list-delete-detail = けっかとリプレイも消えて、だれも見られなくなります。
delete-yes = はい、消す
list-changed = そのしあいは、ちょうど始まったか終わったところなので、そのままにしました。
room = ルーム
versus = { $first } 対 { $second }
empty-table = だれもいないテーブル
badge = <spoken>：あなたを待っているしあいの数は</spoken>{ $count }
ongoing = つづいているしあい
ended-withdrawn = このたんまつはログアウトされました。キーが使えなくなったか、アカウントが消されました。
ended-pupil = ログアウトされました。つづけるには、ログインカードのコードを入れてください。
ended-left = ログアウトしました。
ended-erased = アカウントを消しました。
sign-in-again = もう一度ログイン
unsaved = このブラウザではデータをほぞんできません。読みこみ直したりタブをとじたりすると、せきやルームにもどれなくなります。
call-go = しあいへ
call-alone = あなたのしあいが始まっています。
call-started = { $names }とのしあいが始まりました。
call-running = { $names }とのしあいが、まだつづいています。
reconnecting = つなぎ直しています…
offline = ネットが切れています。つなぎ直しています…

## Rated play and the daily challenge

search-paused = 相手さがしはお休み中
search-title = 相手をさがしています
search-heading = 相手をさがしています…
search-terms = 先に3ゲーム勝つと、しあいに勝ちます。
search-pauses = このタブがかくれている間は、さがすのを休みます。
search-stop = さがすのをやめる
search-nobody = まだだれも来ていません。このまま待つか、ボットとレースができます。ボットとのレースでは、レートはかわりません。
search-bot = かわりにボットとレース
search-needs-name = 知らない人との、レートつきのレースです。名前を入れるだけであそべます。
name-first = まず名前を入れてください。名前はほかの人にも見えます。
streak = { $count }日れんぞく
until-ranked = レートつきのしあいをあと{ $count }回すると、じゅんいがつきます。
rating-unchanged = レートはかわりませんでした。
play-again = もう一度あそぶ
see-ranking = ランキングを見る
rank-pending = じゅんいを計算しています…
rank-not-ready = じゅんいはまだ出ていません。
daily-score = { $count }回、タイム{ $time }
daily-rank = { $total }人中{ $rank }位
daily-every-day = チャレンジは毎日新しくなります。
rating-pending = レートを計算しています…
see-rating = レートを見る
rating-number = レート{ $rating }
share-title = Digit Duel（{ $day }）
share = けっかをシェア
copied = コピーしました
share-copied = けっかをコピーしました。
share-label = あなたのけっか
share-by-hand = けっかをコピーしてください
done = とじる
daily-go-today = 今日のチャレンジへ
daily-future = その日はまだ来ていません。
daily-no-day = このリンクでは、何日のチャレンジかわかりません。
daily-start = スタート
daily-about = 5ゲーム分の手ふだを、できるだけ少ない回数でなくしましょう。回数が同じなら、はやい人が上です。問題はみんな同じです。
daily-terms = チャレンジできるのは一度だけです。1回の番は2分で、ヒントはありません。
rank = じゅんい
rank-of = { $total }人中{ $rank }位
turns = 番の回数
time = タイム
your-moves = あなたの答え
daily-running = チャレンジのとちゅうです。時間は進んでいます。
carry-on = つづける
daily-unranked = とちゅうで終わったので、じゅんいはつきません。
daily-next-hours = 次のチャレンジまで、あと{ $hours }{ $minutes }です。
daily-next = 次のチャレンジまで、あと{ $minutes }です。
daily-nobody-yet = クリアした人はまだいません。
daily-nobody = クリアした人はいませんでした。
ranking = ランキング
finishers = { $count }人がクリア
day-before = 前の日
day-after = 次の日
player-heading = プレイヤー
chart-label = レートは{ $start }から{ $end }になりました。
leaderboard-about = レートつきのしあいを5回いじょうして、この30日間にも1回はした人のランキングです。
leaderboard-empty = まだだれものっていません。1位になるチャンスです。
won-lost = 勝ち–負け
rating = レート
leaderboard-own = あなたは{ $rank }位です。レートは{ $rating }です。
leaderboard-rating = あなたのレートは{ $rating }です。

## Profiles, devices and data

your-profile = あなたのプロフィール
count-won = 勝ち
count-drawn = 引き分け
count-lost = 負け
outcome-won = 勝ち
outcome-drawn = 引き分け
outcome-lost = 負け
provisional = かりのレートです。{ $until }
profile-streak = デイリーチャレンジ：{ $count }日れんぞく
profile-hidden = サーバーのかんり者が、このプロフィールをランキングに出さないようにしています。
profile-no-matches = レートつきのしあいは、まだありません。
profile-latest = さいきんのレートつきのしあい
profile-renamed = 名前をかえました。
name = 名前
no-profile = プロフィールがまだありません
no-profile-detail = 名前を入れるだけで、レートがつき、デイリーチャレンジもあそべます。
create-profile = 作る
your-account = あなたのアカウント
no-account = 前に遊んだことがあれば、別の端末のキーか復元ファイルで、アカウントを引き継げます。
enter-key = キーを入力
devices = 端末
your-data = あなたのデータ
your-data-detail = このサーバーにあるあなたのデータを、答えの記録も含めてすべてダウンロードできます。
download-all = すべてダウンロード
delete-profile = プロフィールを削除
delete-profile-ask = プロフィールを削除しますか？
delete-profile-detail = 名前、レート、デイリーチャレンジの順位がすべての端末から消え、元に戻せません。途中のレートつきのしあいやデイリーチャレンジは、こうさんになります。友だちやボットとのしあいと、ルームは残ります。
erase-all = すべて消去
erase-all-ask = すべて消去しますか？
erase-all-detail = すべての端末がログアウトされます。プロフィール、ルーム、ひとりで遊んだしあいやボットとのしあいは消え、元に戻せません。ほかの人とのしあいは、あなたの名前を消して相手側に残ります。
erase-all-yes = はい、すべて消去する
erase-classes-first = 先に「マイクラス」でクラスを削除してください。そのクラスの児童のデータも消去されます。
identity-damaged = このブラウザのログインのデータがこわれていたので、リセットしました。これまでのせきには、もどれません。
devices-about = パスワードはありません。端末ごとにキーがあり、キーをなくしても復元ファイルがあればログインできます。
add-device = 端末を追加
save-recovery = 復元ファイルを保存
this-device = この端末
device-added = { $time }に追加
device-until = { $time }まで有効
unnamed-device = 名前のない端末
first-device = 最初の端末
recovery-file = 復元ファイル
recovered-device = 復元した端末
sign-out = <spoken>{ $name }を</spoken>ログアウト
sign-out-ask = 「{ $name }」をログアウトしますか？
sign-out-file = そのファイルは使えなくなります。新しいファイルは、また保存できます。
sign-out-key = そのキーは、入っているすべての端末ですぐに使えなくなります。
sign-out-yes = はい、ログアウトする
not-now = 今はしない
signed-out = ログアウトしました。
sign-out-this-ask = この端末をログアウトしますか？
sign-out-last = キーはこの1つだけです。なくなると、アカウントを使うことも消去することもできなくなります。先に復元ファイルを保存してください。
sign-out-this = もう一度ログインするには、ログイン中の別の端末か復元ファイルが必要です。どちらもないと、アカウントには戻れません。
sign-out-others = ほかをすべてログアウト
sign-out-others-ask = ほかの端末をすべてログアウトしますか？
sign-out-others-detail = この端末だけがログインしたままになります。
sign-out-others-files = この端末だけがログインしたままになります。復元ファイルも使えなくなるので、あとで新しく保存してください。
add-device-warning = キーを見た人や撮影した人は、その端末をログアウトするまで、あなたとして遊んだりアカウントを消去したりできます。だれにも見られていないこと、画面を共有していないことを確かめてください。
device-name = 端末の名前
device-default = スマートフォン
show-key = キーを表示
key-title = 端末のキー（だれにも見せないでください）
key-qr = キーのQRコード
key-how = 追加する端末で読み取って文字列をコピーし、その端末の「プロフィール」で貼り付けてください。
copy = コピー
key-copied = キーをコピーしました。
key-selected = 選択しました。コピーしてください
key-hide = 隠す
enter-key-detail = 別の端末で「プロフィール」を開き、「端末を追加」を選んでください。
key = キー
open-recovery = 復元ファイルを開く
use-key = このキーを使う
key-malformed = キーでも復元ファイルでもありません。キーはdd_で始まる46文字です。復元ファイルはdigit-duel-recovery.txtという名前で保存されています。
key-same = このブラウザは、すでにそのキーを使っています。
key-ended = そのキーはログアウト済みか、アカウントが消去されています。
key-unknown = そのキーは、ここで使われたことがありません。入力に間違いがないか確かめてください。
switch-ask-name = このブラウザを「{ $name }」に切り替えますか？
switch-ask = このブラウザでそのキーを使いますか？
switch-detail = 今あるしあいは、このブラウザで開けなくなります。戻すには、別の端末か復元ファイルが必要です。
switch-detail-profile = 「{ $name }」のプロフィールとしあいは、このブラウザで開けなくなります。戻すには、別の端末か復元ファイルが必要です。
switch-yes = はい、切り替える
at-stake-rooms = このブラウザのデータを消すと、ルームに戻れなくなります。
at-stake-classes = このブラウザのデータを消すと、クラスに戻れなくなります。
at-stake-rating = このブラウザのデータを消すと、レートがなくなります。
recovery-title = Digit Duel復元ファイル
recovery-private = このファイルはだれにも渡さないでください。持っている人は、あなたとして遊んだりアカウントを消去したりできます。
recovery-how = 使うときは、次のアドレスを開いて「{ enter-key }」を選んでください：{ $address }
recovery-saved = 復元ファイルを保存しました。

## The operator's screen

operator = 管理者
operator-about = トークンは、サーバーの{ $setting }の値です。このページには保存されません。
operator-token = 管理者トークン
operator-token-malformed = トークンはdd_で始まる46文字です。
operator-token-wrong = このサーバーの管理者トークンではありません。
operator-name = 名前の先頭の文字
operator-find = ユーザーを検索
operator-first = 最初の{ $count }人を表示しています。
operator-found = { $count }人のユーザーが見つかりました。
operator-hidden = ランキングに非表示
rename-beside = <spoken>{ $name }の</spoken>名前を変更
operator-show = <spoken>{ $name }を</spoken>表示
operator-hide = <spoken>{ $name }を</spoken>非表示
operator-export = <spoken>{ $name }のデータを</spoken>書き出す
operator-erase = <spoken>{ $name }を</spoken>消去
operator-changed = ユーザーの情報を変更しました。
new-name = 新しい名前
rename-title = { $name }の名前を変更
operator-rename-detail = 本人が元に戻すことはできません。
operator-erase-ask = { $name }を消去しますか？
operator-erase-detail = プロフィール、ルーム、すべてのしあいに残る名前が消え、元に戻せません。
operator-erase-yes = はい、消去する
operator-erasing = ログアウトさせました。消去しています。

## Rooms: opening one, joining it, and a member's screens

room-about = みんなが同じコードで入り、手の空いた人どうしで、次々にしあいをします。
room-open-it = ルームを開く
room-default-name = クラス
open-lesson = じゅぎょうを開く
lesson-about = 児童はログインカードで入り、手の空いた人どうしで、次々にしあいをします。
lesson-open-it = じゅぎょうを開く
lesson = じゅぎょう
set-homework = 宿題を出す
homework-about = 児童がひとりで取り組みます。どの端末からでも、何度でもできます。
homework-set-it = 宿題を出す
more-options = くわしいせってい
room-name = ルームの名前
room-minutes = あそぶ時間
room-unlimited = 自分で終えるまで
last-day = しめ切りの日
day-over = その日はもうすぎています。
my-lessons = じゅぎょうと宿題
no-rooms = 開いたルームや入ったルームが、ここにならびます。
older-rooms = もっと前のルームを見る
members = メンバー{ $count }人
ordinal = { $nth }位
homework-until = 宿題（{ $day }まで）
room-status-finished = 終わりました
room-status-waiting = 開始前
room-status-active = 進行中
room-status-locked = ロック中
record-with-draws = 勝ち{ $wins }・引き分け{ $draws }・負け{ $losses }
record = 勝ち{ $wins }・負け{ $losses }
solo-won = しあいに{ $count }回勝ちました。
solo-none = 勝ったしあいは、まだありません。
place-none-final = 今回は点が入りませんでした。
place-none = 点はまだありません。勝つと2点もらえます。
place = あなたは今{ $count }点で、{ $total }人中{ $ordinal }です。
place-joint = あなたは今{ $count }点で、{ $total }人中{ $ordinal }です（同点の人がいます）。
place-final = あなたは{ $count }点で、{ $total }人中{ $ordinal }でした。
place-final-joint = あなたは{ $count }点で、{ $total }人中{ $ordinal }でした（同点の人がいます）。
last-matches = あと{ $count }しあいがつづいています。そのけっかも点に入ります。
room-gone = このルームはなくなりました
room-gone-detail = しあいやじゅんい表といっしょに消されました。
no-room = ルームが見つかりません
no-room-detail = アドレスをたしかめてください。クラスのルームは、先生と、ログインしたクラスの人だけが見られます。
room-barred = このルームには入れません
room-barred-removed = ホストがあなたをこのルームから外しました。
room-barred-class = このルームに入れるのは、ログインカードのコードでログインした、そのクラスの人だけです。
name-taken-in-room = このルームには、もう「{ $name }」という人がいます。
name-taken-advice = みょうじをつけるか、べつの名前にしてください。
room-closed-advice = ホストに入れてもらえるようにたのんでから、もう一度ためしてください。
join-named-room = 「{ $room }」に入る
join-room = ルームに入る
join-as-host = あなたはホストです。いっしょにあそぶこともできます。
join-name-seen = 名前はルームのみんなに見えます。
renamed = ホストがあなたの名前を「{ $name }」にかえました。
ok = OK
time-left = のこり<b>{ $time }</b>
room-clock = ルーム：{ $time }
last-match = さいごのしあい
match-still-counts = このしあいも点に入ります。
removed-from-room = ホストがあなたをルームから外しました。
left-room = ルームからぬけました。
go-to-match = 自分のしあいへ
homework-over = この宿題はしめ切られました。
room-over = ルームは終わりました。
see-podium = 表しょう台を見る
see-standings = じゅんい表を見る
adding-points = 点を計算しています…
next-match = 次のしあい
joined = { $count }人が入っています
show-first = はじめの{ $count }人だけ見る
show-all = { $count }人全員を見る
hosts-view = ホスト画面
your-turns = あなたの番のきろく
leave-room = ルームからぬける
leave-room-ask = ルームからぬけますか？
leave-room-detail = 点はなくなり、とちゅうのしあいは負けになります。
leave-room-locked = ルームがロックされているので、入り直すことはできません。
leave-room-open = コードを使えば、また入れます。
leave-yes = はい、ぬける
leave-no = のこる
removed-title = ルームから外されました
removed-may-return = ホストがOKすれば、また入れます。
match-on-title = しあいが始まっています
match-on-clock = 時間は進んでいます。
match-on-carry-on = 前のつづきからできます。
homework-over-title = この宿題はしめ切られました
room-over-title = ルームは終わりました
watching-title = 見学中です
watching-class = クラスの人は、自分のホーム画面から入れます。
watching-room = あそびたいときは、ホストにコードを聞いてください。
hosting-title = あなたはホストです
hosting-play = いっしょにあそぶこともできます。
join-as-player = プレイヤーとして入る
take-break = ひと休みする
ready-title = じゅんびはいいですか？
not-started = ホストはまだ始めていません。
ready-button = じゅんびOK
you-are-in = { $name }さん、ようこそ
first-match = ホストがスタートすると、さいしょのしあいが始まります。
dealing = 配っています…
pairing-title = 相手をさがしています
pairing-soon = もうすぐしあいが始まります。
no-opponent = 相手はまだいません
nobody-joined = まだ、ほかの人が入っていません。
nobody-free = 今は、手の空いている人がいません。
stay-here = このまま待っていてください。相手が見つかると、すぐにしあいが始まります。

## Standings and the projector

watch-mark = ：しあいを見学
points-figure = <spoken>、</spoken>{ $count }<spoken>点</spoken>
no-points = 点を取った人はいません。
podium = 表しょう台
and-more = ほか{ $count }人
points = { $count }点
page-previous = 前のページ
page-next = 次のページ
page-range = { $from }〜{ $to }（全{ $total }人）
board-empty = 入った人の名前が、ここにならびます。
board-points = 勝ちは2点、引き分けは1点です。
board-watch = 丸のついた名前をえらぶと、そのしあいを見学できます。
hosts-view-private = ホスト画面（自分用）
full-screen = 全画面
start-matches = しあいを始める
code-hidden = コードは、ホストのブラウザにだけ出ます。
projector-locked = ルームはロック中です。もどれるのは、もう入っている人だけです。
projector-scan = ログインカードを読み取るか、このアドレスでコードを入れてください：
projector-then = 次に、このじゅぎょうをおしてください。
projector-type = このアドレスでコードを入れてください：
nearly-over = もうすぐ終わり
final-result = けっか発表
window-blocked = ブラウザがウィンドウを開けませんでした。自分でウィンドウを開き、「マイルーム」からこのルームをえらんでください。
back-to-standings = じゅんい表にもどる
back-to-room = ルームにもどる

## The host's view

finish-room = ルームを終了
finish-room-ask = ルームを終了しますか？
finish-room-detail = 新しいしあいは始まらなくなります。進行中のしあいは最後まで行われ、点に入ります。
finish-room-yes = はい、終了する
let-back = 外したメンバーの再参加を許可
let-back-ask = 外したメンバーの再参加を許可しますか？
let-back-detail = このルームから外した全員が、0点からもう一度参加できるようになります。
let-back-yes = はい、許可する
let-back-no = 許可しない
let-back-done = 再参加できるようになりました
let-back-locked = ルームのロックを解除して、入り直すよう伝えてください。
let-back-open = 入り直すよう伝えてください。
delete-room = ルームを削除
delete-room-ask = このルームを削除しますか？
delete-room-detail = じゅんい表とすべてのしあいも消え、だれも見られなくなります。結果が必要なら、先にダウンロードしてください。
host-only = この画面はホスト専用です
host-only-detail = ホストの端末でだけ開けます。ホストの端末の「プロフィール」で、この端末を追加してください。
host-covered = このウィンドウを手元の画面に移してください
host-covered-detail = ホスト画面には、支援が必要そうな人の名前が出ます。プロジェクターに同じ画面が映る場合は、「プロフィール」でスマートフォンを追加して、そちらでご覧ください。
host-uncover = ホスト画面を表示
host-title = 「{ $room }」のホスト
not-joined = 未参加
download-results = 結果をダウンロード
download-csv = CSVでダウンロード
results-file = { $room }の結果
projector-screen = プロジェクター画面
unlock-room = ロックを解除
lock-room = ルームをロック
go-to-class = クラスへ
copy-join-link = しょうたいリンクをコピー
play-too = 自分も参加
needs-help = 支援が必要そうな人
needs-help-nobody = 今のところいません。下の名前を選ぶと、その人の答えを見られます。
results-in = すべての結果が出そろいました。
pupils-find-it = 児童がログインカードでログインすると表示されます。
struggle-wrong = { $count }回中{ $right }回正解
struggle-absent = 前のしあいは、時間切れが続いて終わりました
struggle-playing = 進行中のしあいをふくめて、まちがいや時間切れが目立ちます
turns-right = 正かい{ $count }回
turns-wrong = まちがい{ $count }回
turns-skipped = パス{ $count }回
turns-late = 時間切れ{ $count }回
turns-no-play = { $all }（全体のうち{ $count }回はゴールを作れない手ふだ）
roster-empty = まだだれも参加していません。
watch-beside = <spoken>{ $name }のしあいを</spoken>見学
remove-member = その人はじゅんい表から消え、進行中のしあいは負けになります。
remove-member-rival = その人はじゅんい表から消え、あなたとのしあいはどちらの点にもなりません。
remove-member-barred = あなたが許可するまで、再参加はできません。
rename-member-detail = 変更は本人に通知されます。
save-name = 名前を保存
member-playing = しあい中
member-ready = 準備OK
member-waiting = 待機中
member-away = 離席中
member-idle = 休み中
matches-won = { $count }しあい勝ち
turns-link = { $name }<spoken>の番のきろく</spoken>
no-member = その人は、このルームにいません。
older-turns = もっと前の番を見る
turns-title = 番のきろく
turns-counted = 終わったしあいでは：{ $counts }
turns-of = { $name }の番のきろく
only-missed = できなかった番だけ
newest-first = 新しいじゅんにならんでいます。
none-missed = この中に、できなかった番はありません。
no-turns = 番のきろくは、まだありません。

## A teacher's classes

new-class = 新しいクラス
class-about = 児童一人ひとりに、コードつきのログインカードを作ります。端末が変わっても、週をまたいでも、同じ児童として記録されます。
pupils = 児童{ $count }人
class-name = クラスの名前
make-class = クラスとログインカードを作る
class-too-large = このページに表示できるのは、{ $count }人までのクラスです。
no-class = このブラウザでは、そのクラスは見つかりません。ご自分のクラスなら、クラスを開ける端末の「プロフィール」で、この端末を追加してください。
progress = 学習状況
cards = ログインカード
rename-class = クラスの名前を変更
rename-class-detail = ログインカードはそのまま使えます。
delete-class = クラスを削除
delete-class-ask = このクラスを削除しますか？
delete-class-detail = 児童、ログインカード、じゅぎょう、宿題、学習状況が消え、元に戻せません。学習状況が必要なら、先にダウンロードしてください。
names = 児童の名前
names-hint = 1行に1人ずつ入力するか、表計算ソフトの列を貼り付けます
names-new = 新しい児童{ $count }人：
names-known = すでにクラスにいるため、追加しません：{ $names }。
names-twice = 同じ名前があります。名字などを足して区別してください：{ $names }。
names-long = 名前が長すぎます：{ $name }…
names-many = 一度に追加できる児童は{ $count }人までです。
names-none = 児童の名前を入力するか、貼り付けてください。
names-adding = { $total }人中{ $number }人目を追加しています…
add-pupils = 児童を追加
add-them = 追加する
rename-pupil-detail = ログインカードはそのまま使えます。
pupil-gone = その児童はクラスから外されています。
name-saved = 名前を保存しました。
new-card = <spoken>{ $name }のログインカードを</spoken>再発行
new-card-ask = { $name }のログインカードを再発行しますか？
new-card-detail = 今のログインカードは使えなくなり、すべての端末でログアウトされます。学習状況は残ります。
new-card-yes = はい、再発行する
new-card-no = 今のものを使う
remove-pupil-detail = ログインカードは使えなくなります。名前、宿題、学習状況も消え、元に戻せません。
cards-of = { $class }のログインカード
cards-private = ログインカードがあれば、だれでもその児童としてログインできます。この画面はプロジェクターに映さないでください。
card-choose = { $name }のログインカードを印刷
cards-print = { $count }枚を印刷
cards-none = 選択を解除
cards-all = すべて選択
cards-make = 未発行の{ $count }枚を作る
card-how = これを読み取るか、{ $address }を開いて次のコードを入れてください：
card-private = ほかの人には見せないでね。
card-qr = { $name }のQRコード
progress-of = { $class }の学習状況
progress-about = じゅぎょうと宿題の終了したしあいで、正解した番の割合です。ゴールを作れない手ふだだった番は含みません。
progress-file = { $class }の学習状況
download-workbook = Excel形式でダウンロード
progress-empty = しあいを終えた児童は、まだいません。
week-of = { $day }の週
progress-table = 週ごとの学習状況
pupil-heading = 児童
trend = 推移
week-empty = しあいなし
week-right = { $count }回中{ $right }回正解
week-matches = { $count }しあい中{ $wins }勝
trend-label = 正解率は{ $first }から{ $last }へ

## A pupil's screens

who-is-next = 次はだれかな？
who-is-next-detail = ログインカードのコードを入れるか、カメラで読み取ってください。
not-me = { $name }さんではない？
hello = { $name }さん、こんにちは
nothing-open = 今は、じゅぎょうも宿題もありません。始まると、ここに出ます。
race-bot = ボットとレース
out-of-bounds = あなたのクラスでは使えません
out-of-bounds-detail = ログインカードでできるのは、クラスのじゅぎょうと宿題、それに練習です。

## Scoring a deck of playing cards

deck-title = トランプの点数計算
deck-rules = Aから始めて、AとBがこうたいで1まいずつめくります。ジャックは1点、クイーンは2点、キングは3点、エースは4点です。ただし、点が入るのは、その後ろに点数と同じまい数のカードがあり、その中にジャック、クイーン、キング、エースが1まいもないときだけです。
deck-field = 52まいのカード（jackなどの名前か、7やQなど）
deck-score = 計算する
deck-shuffle = まぜる
deck-upload = アップロード
deck-scoring = 計算中…
deck-correct-file = ファイルの中身を入力らんで直す
deck-bad-file = そのファイルはトランプ1組になっていないので、入力らんはそのままにしました。
deck-tie = { $count }点ずつで引き分け
deck-winner = { $high }対{ $low }で、プレイヤー{ $player }の勝ち
deck-total = プレイヤー{ $player }：{ $count }点
deck-cards = カード（めくったじゅん）
deck-card-scores = ：プレイヤー{ $player }に{ $points }点
deck-high = 強いカード
deck-scored = { $position }まい目、{ $card }：{ $player }に{ $points }点
deck-unscored = { $position }まい目、{ $card }：点なし
deck-none-high = 次の{ $count }まいに、強いカードはありません。
deck-too-soon = { $position }まい目の{ $card }が近すぎます。
deck-last-card = 後ろに{ $count }まいひつようですが、これがさいごのカードです。
deck-ends = 後ろに{ $count }まいひつようですが、あと{ $left }まいしかありません。

### What the API says. Each message is named for a reason of the contract, and other clients use these too.

## A verdict on an expression that could be read

reason-correct = { $expression }は{ $value }です。
reason-wrong_value = { $expression }は{ $value }なので、{ $target }になりません。
reason-wrong_number = { $value }は{ $target }ではありません。
reason-division_by_zero = { $expression }は、0でわるので計算できません。
reason-zero_used = { $expression }には0がありますが、0は手ふだにありません。
reason-digits_joined = { $number }は手ふだにありません。数字はつなげられません。
reason-digit_missing = { $digit }は手ふだにありません。
reason-digit_overused = { $expression }は、{ $digit }を手ふだにあるより多く使っています。
reason-not_in_hand = 手ふだにない数字を使っているか、同じ数字を使いすぎています。

## A verdict on an expression that could not be read

reason-syntax_error = 式になっていませんでした。
reason-needs_number_before = { $position }文字目の「{ $symbol }」の前に、数がひつようです。
reason-needs_number_after = { $position }文字目の「{ $symbol }」の後ろに、数がひつようです。
reason-needs_operator = { $position }文字目の{ $symbol }の前に、計算の記号がひつようです。
reason-operator_doubled = { $position }文字目の「{ $symbol }」が重なっています。1つにしてください。
reason-bracket_not_closed = { $position }文字目の「{ $symbol }」をとじるかっこがありません。
reason-bracket_not_opened = { $position }文字目の「{ $symbol }」には、始まりのかっこがありません。
reason-bracket_mismatch = { $position }文字目の「{ $symbol }」は、{ $opened_at }文字目のかっこと形がちがいます。
reason-only_plus_minus = { $position }文字目の「{ $symbol }」は使えません。このしあいは、たし算とひき算だけです。
reason-would_multiply = { $position }文字目の「{ $symbol }」は、かけ算になってしまいます。このしあいは、たし算とひき算だけです。
reason-no_equations = { $position }文字目の「{ $symbol }」は使えません。とちゅうの計算や「=」は書かずに、式を1つだけ書いてください。
reason-no_decimals = { $position }文字目の「{ $symbol }」は使えません。小数にはせず、数と数の間に計算の記号を入れてください。
reason-no_such_operator = { $position }文字目の「{ $symbol }」は使えません。るいじょう、ルート、あまり、かいじょうの計算はできません。
reason-unknown_symbol = { $position }文字目の「{ $symbol }」は使えません。使えるのは、数字と、+、−、×、÷、かっこです。

## A verdict on a turn with no expression

reason-blank_expression = 式に何も書かないと、パスになります。
reason-skipped =
    { $drawn ->
        [0] パスしました。数字はふえませんでした。
       *[other] パスして、数字が{ $drawn }こふえました。
    }
reason-skipped_with_card = パスカードを使ってパスしました。
reason-timed_out =
    { $drawn ->
        [0] 時間切れです。数字はふえませんでした。
       *[other] 時間切れで、数字が{ $drawn }こふえました。
    }
reason-timed_out_with_card = 時間切れで、パスカードを使いました。

## A fault in a field

reason-required = ここは、かならず入力してください。
reason-blank = 空白のままにはできません。
reason-too_long = { $max }文字までにしてください。今は{ $length }文字です。
reason-unprintable = 画面に出せない文字が入っています。
reason-out_of_range = { $min }から{ $max }までにしてください。今は{ $value }です。
reason-same_name = プレイヤー{ $player }と同じ名前です。
reason-seat_count = しあいは{ $min }〜{ $max }人でします。{ $count }人ではできません。
reason-no_person = ボットではないプレイヤーが、1人はひつようです。
reason-min_above_max = いちばん小さいゴール（{ $min }）は、いちばん大きいゴール（{ $max }）より大きくできません。
reason-needs_open_hands = 「手ふだをひみつにする」といっしょには使えません。
reason-race_with_finish_round = レースは、だれかの手ふだがなくなるとすぐに勝ちが決まるので、「ラウンドを終わりまでする」は使えません。
reason-solo_needs_race = ひとりであそべるのは、レースだけです。
reason-given_twice = 同じものが2回指定されています。
reason-unknown_field = サーバーが知らないこうもくです。
reason-invalid_value = サーバーでは使えないあたいです。

## A fault in a deck

reason-not_a_card = { $position }まい目の「{ $word }」は、カードの名前ではありません。
reason-misspelt_card = { $position }まい目の「{ $word }」は、カードの名前ではありません（いちばん近いのは「{ $nearest }」です）。
reason-no_jokers = { $position }まい目の「{ $word }」は使えません（ジョーカーは入れません）。
reason-card_count =
    { $unknown ->
        [0] トランプ1組は52まいですが、見つかったカードは{ $cards }まいです。
       *[other] トランプ1組は52まいです。見つかったカードは{ $cards }まいで、わからない言葉が{ $unknown }こありました。
    }
reason-card_count_after_title = トランプ1組は52まいですが、タイトル「{ $title }」の後に見つかったカードは{ $cards }まいです。
reason-rank_counts = どのカードも4まいずつひつようですが、{ $ranks }のまい数は{ $counts }です。
reason-rank_counts_at = どのカードも4まいずつひつようですが、{ $ranks }のまい数は{ $counts }です。{ $positions }まい目をたしかめてください。
reason-misnumbered_line = 「{ $line }」の行の番号は、{ $number }のはずです。
reason-extra_field = 「{ $name }」は、トランプのデータには入れられないこうもくです。
reason-more_faults = このようなまちがいが、全部で{ $count }こあります。
reason-not_text = トランプのデータがテキストになっていません。テキストかCSVでほぞんしてください。
reason-only_file_name = これはファイルの名前です。中身を入れてください。
reason-unreadable_deck = カードのならびを読み取れませんでした。

## A request that cannot be used

reason-invalid_request = 入力した中に、正しくないところがあります。
reason-invalid_deck = 52まいのトランプ1組になっていません。
reason-malformed_json = 正しいJSONではありません。
reason-malformed_deck = トランプのデータが正しいJSONではありません。{ $byte }バイト目にまちがいがあります。
reason-body_too_large = 長すぎて送れません。
reason-request_timeout = 送るのに時間がかかりすぎました。もう一度ためしてください。
reason-method_not_allowed = このアドレスでは、そのそうさはできません。
reason-idempotency_key_reused = 前に送ったものとまざってしまいました。もう一度ためしてください。

## Something that is not there

reason-not_found = 見つかりませんでした。
reason-no_match = そのしあいは見つかりません。
reason-no_lobby = そのコードで入れるしあいはありません。
reason-lobby_started = しあいはもう始まっています。
reason-lobby_ended = そのコードのしあいは、もう終わりました。
reason-rematch_deleted = その「もう1しあい」は消されました。
reason-no_room = そのルームは見つかりません。
reason-no_open_room = そのコードで入れるルームはありません。
reason-room_deleted = このルームは消されました。
reason-no_group = そのクラスは見つかりません。
reason-wrong_sign_in_code = そのコードではログインできません。
reason-no_such_player = そのプレイヤーは見つかりません。
reason-attempt_deleted = 今日はもうチャレンジしました。そのしあいは消されています。
reason-day_not_begun = その日はまだ来ていません。

## Something that the caller may not do

reason-unauthorized = サーバーは、あなたがだれなのかわかりませんでした。
reason-token_ended = ログアウトされています。
reason-needs_lasting_token = 今は一時ログイン中なので、そのそうさはできません。
reason-not_allowed = ここでは、そのそうさはできません。
reason-no_public_play = このサーバーには、レートつきのしあい、ランキング、デイリーチャレンジはありません。
reason-no_strangers = あなたのクラスでできるのは、ひとりのしあい、ボットとのしあい、クラスのしあいだけです。
reason-not_in_match = そこは、あなたのせきではありません。
reason-not_in_room = あなたはこのルームに入っていません。
reason-only_for_group = このルームに入れるのは、そのクラスの人だけです。先にログインしてください。
reason-removed = ホストがあなたを外しました。
reason-not_host = それができるのは、ホストだけです。
reason-host_is_playing = ホストは、自分が出ているルームのしあいを中止できません。
reason-not_operator = それができるのは、このサーバーのかんり者だけです。
reason-no_user = 先に名前を決めてください。
reason-rate_limited = このネットワークから送られたものが多すぎます。1分待ってから、もう一度ためしてください。
reason-too_many_guesses = コードのまちがいが多すぎます。1分待ってから、もう一度ためしてください。

## Something that the state of a match does not allow

reason-match_waiting = このしあいは、まだプレイヤーを待っています。
reason-match_active = 今はしあいのとちゅうです。
reason-match_finished = しあいは終わりました。
reason-cancel_first = ほかの人がしあいをしています。先に中止してください。
reason-review_waits = ふり返りでは全員の手ふだが見えます。手ふだがひみつのときは、しあいが終わるまで待ってください。
reason-not_your_turn = 今はあなたの番ではありません。
reason-turn_of = 今は{ $name }の番です。
reason-not_dealt = 次のゲームの手ふだは、まだ配られていません。
reason-stale_version = しあいが先に進んでいます。画面を見直してから答えてください。
reason-stale_round = しあいは今、ゲーム{ $game }のラウンド{ $round }です。
reason-already_resigned = あなたは、すでにこうさんしています。
reason-lobby_closed = このしあいには、もう入れません。
reason-name_taken = ここには、もう「{ $name }」という人がいます。
reason-too_few_players = しあいにはプレイヤーが2人ひつようです。ボットだけではできません。
reason-nobody_left = 「もう1しあい」をする相手がのこっていません。
reason-no_rematch = このしあいでは「もう1しあい」はできません。
reason-match_in_room = ルームのしあいは、ルームといっしょにしか消せません。

## Something that a room or an account does not allow

reason-room_locked = ホストがこのルームをロックしています。
reason-room_full = このルームは、もう{ $max }人でいっぱいです。
reason-too_many_removed = ホストが外した人が多すぎます。その人たちがもどれるようになるまで、だれも入れません。
reason-room_finished = ルームは終わりました。
reason-too_many_tokens = 同時にログインできるのは{ $max }か所までです。先にどこかでログアウトしてください。
reason-too_many_groups = 作れるクラスは{ $max }個までです。先にどれかを削除してください。
reason-group_too_large = このクラスは児童が{ $max }人を超えているため、一度に表示できません。
reason-hosts_group = 先にクラスを削除してください。

## A failure of the server

reason-internal = サーバーで問題が起きました。
reason-unavailable = 今はサーバーがうまく動いていません。少し待ってから、もう一度ためしてください。

## The library's own errors

reason-unreachable = サーバーから10秒間返事がなかったので、とちゅうでやめました。ネットにつながっているかたしかめてください。
reason-bad_answer = サーバーからステータス{ $status }が返ってきました。
