### Digit Duel in Arabic. It was written by a language model, and no native speaker has checked it.
###
### The game's terms:
###
###   match      مباراة
###   game       لعبة
###   round      جولة
###   turn       دور
###   move       حركة
###   hand       يد
###   target     هدف
###   digit      رقم
###   Skip card  بطاقة تخطٍّ
###   room       غرفة
###   host       مضيف
###   class      صف
###   pupil      تلميذ
###   lesson     حصة
###   homework   واجب
###   card       بطاقة
###   rating     تصنيف
###
### Nobody's gender is known, so no verb or pronoun agrees with a name, and the reader is addressed in forms that
### are spelt the same for both genders.

## The language itself

language-name = العربية
language-direction = rtl
sign-times = ×
sign-divide = ÷
two-sentences = { $first } { $second }
two-labels = { $first } · { $second }
full-stop = { $text }.

## Starting, and what every screen has

start-overdue = طال الانتظار. يرجى التحقق من الاتصال وإعادة تحميل الصفحة.
start-failed = تعذّر تحميل Digit Duel
start-failed-detail = لم يكتمل تحميل أحد الملفات. يرجى التحقق من الاتصال.
start-too-old = هذا المتصفح قديم جدًا
start-too-old-detail = يحتاج Digit Duel إلى Chrome 120 أو Firefox 133 أو Safari 17.4 أو إصدار أحدث. تنقص هذا المتصفح الميزات التالية:
nav-label = القائمة الرئيسية
nav-matches = المباريات
nav-deck = الورق
nav-rules = القواعد
nav-profile = ملفي
leaderboard = الأوائل
notices-label = التنبيهات
language = اللغة
language-failed = تعذّر تحميل هذه اللغة. يرجى التحقق من الاتصال.
footer-api = برمجة تطبيقك الخاص بواجهة API
footer-privacy = الخصوصية
loading = جارٍ التحميل…
nothing-here = لا شيء هنا
dead-link = هذا الرابط لا يؤدي إلى شيء. ربما كان ناقصًا.
not-available = غير متاح هنا
went-wrong = حدث خطأ
back-to-start = العودة إلى البداية
try-again = إعادة المحاولة
window-title = { $title } · Digit Duel
window-title-plain = Digit Duel
dismiss = إغلاق
keep-playing = متابعة اللعب
link-copied = تم نسخ الرابط
copy-this-link = هذا هو الرابط لنسخه:
cancel = إلغاء
your-name = اسمك
default-name = لاعب
file-too-large = هذا الملف كبير جدًا: الحد الأقصى 64 كيلوبايت.
file-empty = هذا الملف فارغ.

## The rules

rules-title = طريقة اللعب
rules-target = <b>مهمتك تكوين الهدف</b> من أرقام يدك، بالإشارات + − { sign-times } { sign-divide } والأقواس. يكفي رقم واحد وحده، لكن لا يجوز ضم 1 و2 ليصيرا 12.
rules-right-or-wrong = <b>إذا أصبت</b> خرجت تلك الأرقام من يدك. وإذا أخطأت أو تخطيت دورك أو انتهى وقتك، أُضيف إلى يدك رقمان.
rules-game = <b>إذا فرغت يدك</b> فزت في اللعبة. ويأخذ الباقون بطاقة تخطٍّ، تسمح بالتخطي مرة واحدة بلا عقوبة في اللعبة التالية.
rules-match = <b>إذا فزت في ثلاث ألعاب</b> فالمباراة لك.
rules-kinds = في <b>السباق</b> يأخذ الجميع الأرقام نفسها ويلعبون في وقت واحد. وفي المباراة <b>التقليدية</b> لكل يد أرقامها واللعب بالدور؛ وضد الروبوت تُلعب الجولة الأخيرة حتى نهايتها، فقد يكون الفوز في اللعبة لكما معًا. ويمكن تغيير الأعداد السابقة من خيارات المباراة.
rules-close = فهمت

## What happens in a match

former-player = لاعب سابق
bot-easy = الروبوت السهل
bot-medium = الروبوت المتوسط
bot-hard = الروبوت الصعب
bot-numbered = { $bot } { $number }
move-skipped = تم التخطي.
move-timed-out = انتهى الوقت.
move-cleared = فرغت اليد.
move-left =
    { $count ->
        [one] بقي رقم واحد.
        [two] بقي رقمان.
        [few] بقيت { $count } أرقام.
        [many] بقي { $count } رقمًا.
       *[other] بقي { $count } رقم.
    }
move-card-used = لا عقوبة، بفضل بطاقة التخطي.
move-no-penalty = لا عقوبة.
move-drew =
    { $count ->
        [one] أُضيف إلى اليد الرقم { $digits }.
       *[other] أُضيف إلى اليد { $digits }.
    }
move-drew-hidden =
    { $count ->
        [one] أُضيف إلى اليد رقم واحد.
        [two] أُضيف إلى اليد رقمان.
        [few] أُضيفت إلى اليد { $count } أرقام.
        [many] أُضيف إلى اليد { $count } رقمًا.
       *[other] أُضيف إلى اليد { $count } رقم.
    }
game-won-you = فزت في اللعبة { $game }
game-won =
    { $count ->
        [one] الفوز في اللعبة { $game }: { $names }
       *[other] فوز مشترك في اللعبة { $game }: { $names }
    }
game-won-many =
    { $count ->
        [two] فوز مشترك في اللعبة { $game } بين لاعبَين
        [few] فوز مشترك في اللعبة { $game } بين { $count } لاعبين
        [many] فوز مشترك في اللعبة { $game } بين { $count } لاعبًا
       *[other] فوز مشترك في اللعبة { $game } بين { $count } لاعب
    }
match-won-you = فزت في المباراة
match-won =
    { $count ->
        [one] الفوز في المباراة: { $names }
       *[other] فوز مشترك في المباراة: { $names }
    }
match-won-many =
    { $count ->
        [two] فوز مشترك في المباراة بين لاعبَين
        [few] فوز مشترك في المباراة بين { $count } لاعبين
        [many] فوز مشترك في المباراة بين { $count } لاعبًا
       *[other] فوز مشترك في المباراة بين { $count } لاعب
    }
host-removed-you = أخرجك المضيف.
operator-removed-you = أخرجك مدير الخادم.
host-removed = تم إخراج { $names } بقرار من المضيف.
operator-removed = تم إخراج { $names } بقرار من مدير الخادم.
timed-out-twice-you = انتهى وقتك في دورين متتاليين.
timed-out-thrice-you = انتهى وقتك في ثلاثة أدوار متتالية.
timed-out-twice = انتهى وقت { $names } في دورين متتاليين.
timed-out-thrice = انتهى وقت { $names } في ثلاثة أدوار متتالية.
resigned-you = لقد انسحبت.
resigned = انسحاب { $names }.
daily-complete = اكتمل التحدي
daily-over = انتهت المحاولة
practice-over = انتهى التدريب
match-cancelled = أُلغيت المباراة
match-given-up = انتهت المباراة بالانسحاب
match-expired = انتهت مهلة المباراة
get-ready = استعداد…
race-on = انطلق السباق
waiting-for = في انتظار { $name }
waiting-for-players =
    { $count ->
        [zero] في انتظار البدء
        [one] في انتظار لاعب واحد
        [two] في انتظار لاعبَين اثنين
        [few] في انتظار { $count } لاعبين
        [many] في انتظار { $count } لاعبًا
       *[other] في انتظار { $count } لاعب
    }
your-turn = دورك
their-turn = دور { $name }
last-round-you = الجولة الأخيرة: لم تبق لديك أرقام.
last-round = الجولة الأخيرة: لم تبق أرقام لدى { $names }.
last-turn = الدور الأخير: لم تبق أرقام لدى { $names }. إذا فرغت يدك أيضًا فالفوز في اللعبة مشترك.
event-joined = انضمام { $name }.
event-left = مغادرة { $name }.
event-removed = تم إخراج { $name } بقرار من المضيف.
event-round = اللعبة { $game }، الجولة { $round }: الهدف { $target }.
event-move = { $name }: { $move }
event-move-you = أنت: { $move }
event-clock-restarted = توقف الخادم، لذلك يبدأ المؤقّت من جديد.
event-rematch = هناك دعوة إلى مباراة إعادة.

## A match's options, in a few words each

race = سباق
chip-wins =
    { $count ->
        [one] للفوز: لعبة واحدة
        [two] للفوز: لعبتان
        [few] للفوز: { $count } ألعاب
       *[other] للفوز: { $count } لعبة
    }
chip-digits =
    { $count ->
        [one] رقم واحد لكل يد
        [two] رقمان لكل يد
        [few] { $count } أرقام لكل يد
        [many] { $count } رقمًا لكل يد
       *[other] { $count } رقم لكل يد
    }
chip-targets = الأهداف من { $min } إلى { $max }
chip-penalty =
    { $count ->
        [zero] بلا عقوبة
        [one] العقوبة رقم واحد
        [two] العقوبة رقمان
        [few] العقوبة { $count } أرقام
        [many] العقوبة { $count } رقمًا
       *[other] العقوبة { $count } رقم
    }
chip-round-time = { $time } للجولة
chip-turn-time = { $time } للدور
chip-pause = { $time } قبل التوزيع
chip-plus-minus = جمع وطرح فقط
clearable-targets = أهداف تناسب اليد
chip-no-value = بلا إظهار للناتج
chip-finish-round = إكمال الجولات
chip-hidden = الأيدي مخفية
chosen-seed = اختار المضيف بذرة التوزيع، فيمكنه معرفة كل يد وكل هدف.
rated = مصنّفة
options = الخيارات
seed-shown = البذرة، لتكرار هذا التوزيع: <code>{ $seed }</code>
caveat-bot-first = إذا بدأ الروبوت بالقرعة، فقد يفوز في المباراة قبل دورك الأول. السباق أو إكمال الجولة يعطي الجميع الفرصة نفسها.
caveat-penalty-first = الأرقام أقل من أن تكوّن هذه الأهداف، لذلك تبدأ كل لعبة بعقوبة.
caveat-never-right = لن تصح أي حركة: الأرقام أقل من أن تكوّن هذه الأهداف، ولا عقوبة تزيدها.
caveat-stuck =
    { $count ->
        [one] بلا عقوبة، قد تبقى اليد التي لا تكوّن أيًا من هذه الأهداف عالقة جولة واحدة.
        [two] بلا عقوبة، قد تبقى اليد التي لا تكوّن أيًا من هذه الأهداف عالقة جولتين.
        [few] بلا عقوبة، قد تبقى اليد التي لا تكوّن أيًا من هذه الأهداف عالقة { $count } جولات.
       *[other] بلا عقوبة، قد تبقى اليد التي لا تكوّن أيًا من هذه الأهداف عالقة { $count } جولة.
    }

## The table

no-digits-left = لم تبق أرقام
hand-label = اليد: { $digits }
hand-hidden =
    { $count ->
        [zero] لا أرقام مخفية
        [one] رقم واحد مخفي
        [two] رقمان مخفيان
        [few] { $count } أرقام مخفية
        [many] { $count } رقمًا مخفيًا
       *[other] { $count } رقم مخفي
    }
target = الهدف
clock-label = الوقت الباقي لهذا الدور
countdown = تبدأ اللعبة { $game } بعد <b>{ $seconds }</b>
seconds-left =
    { $count ->
        [zero] انتهى الوقت.
        [one] بقيت ثانية واحدة.
        [two] بقيت ثانيتان.
        [few] بقيت { $count } ثوانٍ.
       *[other] بقيت { $count } ثانية.
    }
clock-hours = { $hours } س { $minutes } د
skip = تخطٍّ
play-move = إرسال
sending = جارٍ الإرسال…
waiting = انتظار…
skip-uses-card = ببطاقة التخطي
skip-free = بلا عقوبة
skip-draws =
    { $count ->
        [one] سحب رقم واحد
        [two] سحب رقمين
        [few] سحب { $count } أرقام
        [many] سحب { $count } رقمًا
       *[other] سحب { $count } رقم
    }
move-being-sent = جارٍ إرسال حركتك.
turn-over = انتهى ذلك الدور.
build-first = عليك تكوين عبارة حسابية أولًا، أو التخطي.
hint = تلميح
hint-answer = الحل
hint-digits = الأرقام
hint-skip = تلميح: هذه اليد لا تكوّن { $target }، فالأفضل التخطي.
hint-whole-hand = تلميح: الحل بكل أرقام يدك، { $digits }.
hint-use = تلميح: الحل باستخدام { $digits }.
hint-expression = تلميح: { $equation }
expression = العبارة الحسابية
key-plus = زائد
key-minus = ناقص
key-times = ضرب
key-divide = قسمة
key-open = فتح قوس
key-close = إغلاق قوس
key-erase = حذف
your-digits = أرقامك
operators = الإشارات
digits-not-joined = لا يجوز ضم الأرقام: عليك اختيار إشارة أولًا.
preview-empty = يمكنك لمس الأرقام أو كتابتها
preview-uses = الأرقام: { $used } من { $count }
preview-so-far = الناتج { $value } حتى الآن
preview-value = الناتج { $value }
preview-on-target = الناتج { $value }، وهو الهدف
your-move = حركتك
their-move = حركة { $name }
target-number = الهدف { $target }
best-show = عرض أفضل حل
best-none = لم يكن ممكنًا تكوين { $target } من تلك اليد.
best-played = هذا أفضل حل: لا حل يستخدم أرقامًا أكثر.
best-was =
    { $count ->
        [one] أفضل حل، برقم واحد: { $play }
        [two] أفضل حل، برقمين: { $play }
        [few] أفضل حل، باستخدام { $count } أرقام: { $play }
        [many] أفضل حل، باستخدام { $count } رقمًا: { $play }
       *[other] أفضل حل، باستخدام { $count } رقم: { $play }
    }
good-skip = أحسنت بالتخطي: لا أحد يستطيع تكوين { $target } من الأرقام التي كانت معك.
rival-made = إجابة صحيحة.
rival-missed = إجابة غير صحيحة.
players-label = اللاعبون، بترتيب اللعب
game-number = اللعبة { $game }
round-number = الجولة { $round }
moves-label = الحركات، الأحدث أولًا
moves = الحركات
review-game = مراجعة اللعبة { $game }
news-label = آخر الأخبار
goal = مهمتك تكوين الهدف من أرقامك. إذا استخدمتها كلها فزت في اللعبة.
seat-resigned = انسحاب
seat-removed = تم الإخراج
seat-timed-out = انتهى الوقت
seat-moved = تم اللعب
seat-rating = <spoken>، التصنيف </spoken>{ $rating }
you-mark = أنت
seat-wins = مرات الفوز: { $wins } من { $count }
skip-card-title = بطاقة تخطٍّ: للتخطي مرة واحدة بلا عقوبة
skip-card = <spoken>بطاقة </spoken>تخطٍّ
match = المباراة
next-game = اللعبة التالية
watching = أنت في وضع المشاهدة.
game-begun = بدأت اللعبة { $game }.
waiting-title = في انتظار اللاعبين
make-from = المطلوب تكوين { $target } من { $digits }.
warn-host-removed = أخرجك المضيف من هذه المباراة.
warn-operator-removed = أخرجك مدير الخادم.
warn-expires = إذا تكرر انتهاء الوقت، انتهت مهلة المباراة.
warn-attempt = إذا انتهى وقتك مرة أخرى، انتهت محاولتك.
warn-forfeit = إذا انتهى وقتك مرة أخرى، خسرت المباراة.
late-game = انتهت تلك اللعبة قبل وصول حركتك.
late-turn = انتهى ذلك الدور قبل وصول حركتك.
late-ended = كانت المباراة قد انتهت.
late-started = كانت المباراة قد بدأت.
late-cancel = كانت المباراة قد بدأت، فلم يتم إلغاؤها.
late-leave = كانت المباراة قد بدأت، لذلك ما زلت فيها.
unanswered-cancel = لم يردّ الخادم، فربما لم يتم إلغاء المباراة. يرجى التحقق من الاتصال وإعادة المحاولة.
unanswered-start = لم يردّ الخادم، فربما لم تبدأ المباراة. يرجى التحقق من الاتصال وإعادة المحاولة.
paired-anyway = وجدنا لك منافسًا قبل مغادرتك، فبدأت المباراة.
copy-watch-link = نسخ رابط المشاهدة
cancel-match = إلغاء المباراة
end-practice = إنهاء التدريب
end-practice-ask = إنهاء هذا التدريب؟
end-practice-detail = يمكنك بعد ذلك مراجعة الألعاب التي أكملتها.
end-practice-yes = نعم، إنهاء
give-up = استسلام
give-up-ask = الاستسلام في هذه المباراة؟
give-up-detail = تُحسب حركاتك حتى الآن، ويمكنك البدء من جديد.
give-up-daily-ask = الاستسلام في التحدي؟
give-up-daily-detail = لن يكون لك مركز اليوم، ولا توجد محاولة ثانية.
give-up-yes = نعم، استسلام
resign = انسحاب
resign-ask = الانسحاب من هذه المباراة؟
resign-as = انسحاب { $name }
resign-as-ask = الانسحاب باسم { $name }؟
resign-detail = لا عودة إلى الطاولة بعد ذلك.
resign-detail-loss = يُحسب الانسحاب خسارة.
resign-yes = نعم، انسحاب
remove-guest-waiting = يعني هذا فقدان المقعد، بلا عودة إلى هذه الطاولة ولا إلى مباراة الإعادة.
remove-guest-playing = يعني هذا الخروج من المباراة كما في الانسحاب، بلا عودة إلى هذه الطاولة ولا إلى مباراة الإعادة.
remove-late = كانت المباراة قد بدأت، فلم يتم إخراج { $name } منها.
remove-already = { $name } خارج المباراة من قبل.
remove-ask = إخراج { $name }؟
remove-yes = نعم، إخراج
remove-no = تراجع
remove-named = إخراج { $name }
remove-beside = إخراج<spoken> { $name }</spoken>
cancel-match-detail = ستنتهي عند { $names } أيضًا، بلا فائز.
cancel-match-ask = إلغاء المباراة؟
cancel-match-yes = نعم، إلغاء
keep-it = تراجع

## Results

after-rounds =
    { $count ->
        [one] بعد جولة واحدة
        [two] بعد جولتين
        [few] بعد { $count } جولات
       *[other] بعد { $count } جولة
    }
review-this = مراجعة هذه اللعبة
daily-challenge = التحدي اليومي
match-over = انتهت المباراة
resigned-heading = انسحاب { $names }
review = مراجعة
replay = عرض الخطوات
standings = الترتيب
homework = الواجب
new-match = مباراة جديدة
home = الرئيسية
games-won = مرات الفوز
card-given-you = لك بطاقة تخطٍّ في اللعبة التالية.
card-given =
    { $count ->
        [one] بطاقة تخطٍّ للّعبة التالية من نصيب { $names }.
       *[other] بطاقة تخطٍّ للّعبة التالية لكل من { $names }.
    }
last-round-label = الجولة الأخيرة
card-expired-you = انتهت صلاحية بطاقة التخطي التي بقيت معك.
card-expired =
    { $count ->
        [one] انتهت صلاحية بطاقة التخطي التي بقيت مع { $names }.
        [two] انتهت صلاحية بطاقتَي التخطي اللتين بقيتا مع { $names }.
       *[other] انتهت صلاحية بطاقات التخطي التي بقيت مع { $names }.
    }
why-fewest =
    { $count ->
        [one] بعد جولة واحدة، تفوز اليد الأقل أرقامًا.
        [two] بعد جولتين، تفوز اليد الأقل أرقامًا.
        [few] بعد { $count } جولات، تفوز اليد الأقل أرقامًا.
       *[other] بعد { $count } جولة، تفوز اليد الأقل أرقامًا.
    }
why-shared-game = فرغت أكثر من يد في الجولة نفسها.
why-operator-cancelled = ألغاها مدير الخادم.
why-you-cancelled = أنت ألغيتها.
why-host-cancelled = ألغاها المضيف.
why-only-bots = لم يبق إلا الروبوتات، وقد تساوت في مرات الفوز.
why-shared-match =
    { $count ->
        [one] تحقق الفوز المطلوب لأكثر من لاعب في اللعبة نفسها.
        [two] وصل أكثر من لاعب إلى فوزين في اللعبة نفسها.
        [few] وصل أكثر من لاعب إلى { $count } مرات فوز في اللعبة نفسها.
       *[other] وصل أكثر من لاعب إلى { $count } مرة فوز في اللعبة نفسها.
    }
why-never-started = لم تبدأ خلال 24 ساعة.
why-digits-left =
    { $count ->
        [one] بقيت أرقام بعد جولة واحدة.
        [two] بقيت أرقام بعد جولتين.
        [few] بقيت أرقام بعد { $count } جولات.
       *[other] بقيت أرقام بعد { $count } جولة.
    }
why-idle = لم يلعب أحد طوال 30 يومًا.
why-no-turn = انتهت المباراة قبل دورك الأول، لأن القرعة أعطت البداية لليد الفائزة. السباق أو إكمال الجولة يعطي الجميع الفرصة نفسها.
rematch = مباراة إعادة
practise-again = تدريب جديد
rematch-offered-you = أُرسلت دعوتك إلى مباراة إعادة.
rematch-offered = دعوة من { $names } إلى مباراة إعادة.
rematch-withdrawn-you = تم سحب دعوتك.
rematch-withdrawn = تم سحب دعوة { $names }.
rematch-gone = لم تعد الدعوة إلى مباراة الإعادة قائمة.
rematch-go = إلى مباراة الإعادة
rematch-missed = بدأت مباراة الإعادة من دونك.
rematch-watch = مشاهدة مباراة الإعادة
rematch-back = العودة إلى مباراة الإعادة
rematch-join = الانضمام إلى مباراة الإعادة
rematch-expired = انتهت مهلة الدعوة.

## Reviews and replays

played-right-you = حركتك: { $expression }.
played-right = حركة { $name }: { $expression }.
played-wrong-you = حركتك: { $expression }، وهي لا تساوي { $target }.
played-wrong = حركة { $name }: { $expression }، وهي لا تساوي { $target }.
played-not-in-hand-you = حركتك: { $expression }، ولا يمكن تكوينها من اليد.
played-not-in-hand = حركة { $name }: { $expression }، ولا يمكن تكوينها من اليد.
played-number-you = في حركتك عدد لم يكن في اليد.
played-number = في حركة { $name } عدد لم يكن في اليد.
played-zero-you = حركتك: { $expression }، وفيها قسمة على صفر.
played-zero = حركة { $name }: { $expression }، وفيها قسمة على صفر.
played-invalid-you = لم تكن حركتك عبارة حسابية سليمة.
played-invalid = لم تكن حركة { $name } عبارة حسابية سليمة.
played-skip-you = تخطيت دورك.
played-skip = حركة { $name }: تخطٍّ.
played-late-you = انتهى وقتك.
played-late = انتهى وقت { $name }.
played-nothing-you = انتهت اللعبة قبل حركتك.
played-nothing = انتهت اللعبة قبل حركة { $name }.
appraisal-emptied = وبهذا فرغت اليد.
appraisal-none = لم يكن ممكنًا تكوين { $target }.
appraisal-best = هذا أفضل حل.
appraisal-would-win = كان الفوز ممكنًا بالحل { $expression }.
appraisal-would-use =
    { $count ->
        [one] كان الحل { $expression } سيستخدم رقمًا واحدًا.
        [two] كان الحل { $expression } سيستخدم رقمين.
        [few] كان الحل { $expression } سيستخدم { $count } أرقام.
        [many] كان الحل { $expression } سيستخدم { $count } رقمًا.
       *[other] كان الحل { $expression } سيستخدم { $count } رقم.
    }
elapsed-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } ث
elapsed-minutes = { $minutes } د
elapsed-hours = { $hours } س
review-title = مراجعة اللعبة { $game }
review-rounds =
    { $count ->
        [one] استغرقت جولة واحدة.
        [two] استغرقت جولتين.
        [few] استغرقت { $count } جولات.
       *[other] استغرقت { $count } جولة.
    }
back-to-result = العودة إلى النتيجة
back-to-match = العودة إلى المباراة
review-running = المباراة مستمرة أثناء قراءتك.
review-unfinished = لم تكتمل اللعبة { $game } من هذه المباراة.
review-hidden = الأيدي مخفية حتى نهاية المباراة.
games = الألعاب
copy-step-link = نسخ رابط هذه الخطوة
replay-new-target = هدف جديد
hand-before = اليد قبل الحركة
hand-after = اليد بعد الحركة
replay-move-after = { $name }، بعد { $time }
step = الخطوة
back = السابق
next = التالي
step-of = الخطوة { $step } من { $total }

## Lobbies and codes

first-seat-warning = من يبدأ بالقرعة فرصته أكبر، لأن حركة واحدة قد تكفي للفوز في اللعبة. السباق أو إكمال الجولة يعطي الجميع الفرصة نفسها.
at-the-table = على الطاولة
seats-still-free =
    { $count ->
        [zero] لم تبق مقاعد فارغة
        [one] بقي مقعد فارغ
        [two] بقي مقعدان فارغان
        [few] بقيت { $count } مقاعد فارغة
        [many] بقي { $count } مقعدًا فارغًا
       *[other] بقي { $count } مقعد فارغ
    }
start-now = البدء الآن
leave-as = مغادرة { $name }
leave = مغادرة
host-mark = المضيف
lobby-invite = يمكن لأصدقائك الانضمام بهذا الرمز أو بالرابط.
lobby-ask-for-code = أنت في وضع المشاهدة. للّعب، يمكنك طلب الرمز من المضيف.
lobby-rematch-asked = أُرسلت إلى الباقين دعوة للّعب مرة أخرى.
lobby-rematch = هذه مباراة إعادة. مقاعدها محجوزة للاعبي المباراة السابقة، والانضمام إليها من صفحة النتيجة.
join-code-label = رمز الانضمام: { $code }
copy-invitation = نسخ رابط الدعوة
lobby-removed = أخرجك المضيف من هذه الطاولة.
invitation-qr = رمز QR لرابط الانضمام
loopback-warning = يعمل هذا الرابط على هذا الجهاز فقط. لدعوة أجهزة أخرى، يلزم تشغيل الخادم مع <code>{ $flag }</code> وفتحه بعنوان هذا الجهاز على الشبكة.
code-or-link = الرمز أو الرابط
join = انضمام
join-with-code = الانضمام برمز
unknown-card = لا توجد بطاقة بهذا الرمز. يرجى مراجعة كل حرف، أو طلب بطاقة جديدة من المعلم أو المعلمة.
unknown-room = لا توجد غرفة مفتوحة بالرمز { $code }. ربما في الرمز خطأ، أو انتهت الغرفة.
unknown-match = لا توجد مباراة تنتظر بالرمز { $code }. ربما في الرمز خطأ، أو أنه قديم.
check-code = مراجعة الرمز
link-for-watching = هذا الرابط للمشاهدة. يمكنك طلب الرمز من المضيف.
code-shape = الرمز ستة من الحروف والأرقام، وسبعة للغرفة، وعشرة على بطاقة التلميذ.
name-taken-at-table = الاسم { $name } محجوز على هذه الطاولة.
cannot-join = لا يمكنك الانضمام إلى هذه المباراة
cannot-join-detail = أخرجك المضيف منها.
take-seat = مقعدك في انتظارك
seats-free =
    { $count ->
        [zero] لا مقاعد فارغة.
        [one] مقعد واحد فارغ.
        [two] مقعدان فارغان.
        [few] { $count } مقاعد فارغة.
        [many] { $count } مقعدًا فارغًا.
       *[other] { $count } مقعد فارغ.
    }
join-match = الانضمام إلى المباراة
seated = على الطاولة: { $names }.
start-own = بدء مباراتك الخاصة
closed-started = بدأت هذه المباراة
closed-too-late = فات وقت الانضمام، لكن يمكنك المشاهدة.
watch-match = مشاهدة المباراة
see-result = عرض النتيجة
closed-cancelled = أُلغيت هذه المباراة
closed-cancelled-detail = ألغاها مضيفها.
closed-ended = انتهت هذه المباراة
closed-expired = انتهت مهلتها قبل أن يكتمل عدد اللاعبين.

## The home screen

home-title = اللعب
home-heading = هيا نُصِيب الهدف <em>ونُفرغ اليد!</em>
home-pitch = مهمتك تكوين العدد من أرقامك. كل رقم استخدمته يخرج من يدك، والفوز لأول يد فارغة.
home-example = 5 ضرب 2 ناقص 1 يساوي
home-bot = اللعب ضد روبوت
home-easy = <spoken>روبوت </spoken>سهل<spoken>:</spoken>
home-easy-race = بطيء
home-easy-classic = حتى رقمين
home-medium = <spoken>روبوت </spoken>متوسط<spoken>:</spoken>
home-medium-race = أسرع
home-medium-classic = حتى 3 أرقام
home-hard = <spoken>روبوت </spoken>صعب<spoken>:</spoken>
home-hard-race = لا يخطئ
home-hard-classic = أفضل حل
home-more-bots = روبوتات وخيارات أخرى
host-online = اللعب عبر الإنترنت
home-online = سباق مع أصدقائك، ينضمون إليه برمز أو رابط.
home-open-table = فتح طاولة
one-screen = اللعب على شاشة واحدة
home-one-screen = من لاعبَين إلى ثمانية، بالدور على هذا الجهاز.
home-choose-players = اختيار اللاعبين
practice = تدريب
home-practice = بلا منافس ولا مؤقّت، ومع تلميح متى شئت.
home-play-alone = اللعب وحدي
home-practice-options = خيارات<spoken> التدريب</spoken>
home-rooms = صف أو بطولة
home-rooms-detail = حتى 200 لاعب برمز واحد، أو صف له بطاقات وواجبات.
open-room = فتح غرفة
my-rooms = غرفي
my-classes = صفوفي
play-now = اللعب الآن
playing-as = اسمك في اللعب: { $name }.
rename = تغيير الاسم
home-rated = سباق على التصنيف مع منافس جديد.
home-one-deal = توزيع واحد للجميع.
todays-challenge = تحدي اليوم
home-rating = تصنيفك: { $rating }
home-daily-done =
    { $count ->
        [one] أنهيته في دور واحد: المركز { $rank } من { $total }.
        [two] أنهيته في دورين: المركز { $rank } من { $total }.
        [few] أنهيته في { $count } أدوار: المركز { $rank } من { $total }.
        [many] أنهيته في { $count } دورًا: المركز { $rank } من { $total }.
       *[other] أنهيته في { $count } دور: المركز { $rank } من { $total }.
    }
home-daily-see = هنا محاولتك والترتيب.
home-daily-streak =
    { $count ->
        [one] إذا لعبت اليوم بدأت سلسلة أيامك.
        [two] إذا لعبت اليوم أكملت يومين على التوالي.
        [few] إذا لعبت اليوم أكملت { $count } أيام على التوالي.
        [many] إذا لعبت اليوم أكملت { $count } يومًا على التوالي.
       *[other] إذا لعبت اليوم أكملت { $count } يوم على التوالي.
    }

## Setting a match up

setup-bots = اللعب ضد الروبوتات
deal = توزيع الأرقام
setup-open-table = فتح الطاولة
seed = بذرة التوزيع
seed-hint = أي نص، لتكرار التوزيع نفسه
players = اللاعبون
level = المستوى
player-number = اللاعب { $number }
add-player = إضافة لاعب
open-seats = مقاعد للآخرين
no-seat = استضافة بلا مقعد
no-seat-hint = فتح الطاولة والاكتفاء بالمشاهدة.
seats-wrong = عدد مقاعد الطاولة من { $min } إلى { $max }، والمجموع هنا { $total }.
bots = الروبوتات
bots-level = مستوى الروبوتات
easy = سهل
medium = متوسط
hard = صعب
classic = تقليدية
kind-of-match = نوع المباراة
race-about = يأخذ الجميع الأرقام نفسها ويلعبون في وقت واحد. أول يد تفرغ تفوز في اللعبة.
classic-about = لكل يد أرقامها، واللعب بالدور.
turn-time = وقت الدور
round-time = وقت الجولة
no-clock = بلا مؤقّت
pause-time = استراحة قبل التوزيع
no-pause = بلا استراحة
clearable-targets-hint = يُختار الهدف بحيث يمكن إفراغ إحدى الأيدي.
hide-hands = إخفاء الأيدي
hide-hands-hint = لا يرى الآخرون إلا عدد الأرقام في يدك.
finish-round = إكمال الجولة
finish-round-hint = للجميع دور في الهدف الأخير، فقد يكون الفوز في اللعبة مشتركًا.
digits-dealt = عدد الأرقام في اليد
wins-needed = عدد الألعاب للفوز
target-min = أصغر هدف
target-max = أكبر هدف
penalty-digits = عدد أرقام العقوبة
operators-plus-minus = + − فقط
show-value = إظهار الناتج أثناء الكتابة
show-value-hint = من دونه يحسب اللاعبون بأنفسهم.
targets-reversed = لا يمكن أن يزيد أصغر هدف على أكبر هدف.
unplayable = لن تصح أي حركة. يلزم توزيع أرقام أكثر، أو تصغير الأهداف، أو وضع عقوبة.
level-first = الخطوات الأولى
level-first-hint = رقمان، مع + و−، وبلا عقوبة
level-plus-minus = الجمع والطرح
level-plus-minus-hint = ثلاثة أرقام، مع + و−
level-standard = عادي
level-standard-hint = أربعة أرقام، مع + − { sign-times } { sign-divide }
level-large = أهداف كبيرة
level-large-hint = أهداف من 10 إلى 36، مع + − { sign-times } { sign-divide }

## The list of matches, and notices

my-matches = مبارياتي
older-matches = عرض مباريات أقدم
no-matches = ستظهر هنا مبارياتك في هذا المتصفح.
play-first = بدء أول مباراة
list-cancel = إلغاء<spoken> { $title }</spoken>
list-delete = حذف<spoken> { $title }</spoken>
list-cancel-ask = إلغاء هذه المباراة؟
list-cancel-detail = ستنتهي عند الجميع، بلا فائز.
list-delete-ask = حذف هذه المباراة؟
list-delete-detail = ستُحذف نتيجتها وخطواتها أيضًا، عند الجميع.
delete-yes = نعم، حذف
list-changed = بدأت هذه المباراة أو انتهت قبل لحظات، فبقيت كما هي.
room = الغرفة
versus = { $first } ضد { $second }
empty-table = طاولة فارغة
badge = <spoken>، في انتظارك: </spoken>{ $count }
ongoing = تُلعب الآن
ended-withdrawn = تم تسجيل الخروج من هذا الجهاز: انتهى مفتاحه، أو تم محو حسابه.
ended-pupil = تم تسجيل خروجك. للمتابعة، عليك كتابة رمز بطاقتك.
ended-left = تم تسجيل خروجك.
ended-erased = تم محو حسابك.
sign-in-again = الدخول من جديد
unsaved = هذا المتصفح يمنع التخزين، فستضيع مقاعدك وغرفك عند إعادة تحميل الصفحة أو إغلاقها.
call-go = الذهاب إليها
call-alone = مباراتك جارية.
call-started = بدأت مباراتك مع { $names }.
call-running = مباراتك مع { $names } ما زالت جارية.
reconnecting = جارٍ الاتصال من جديد…
offline = انقطع اتصالك. جارٍ الاتصال من جديد…

## Rated play and the daily challenge

search-paused = البحث متوقف مؤقتًا
search-title = البحث عن منافس
search-heading = جارٍ البحث عن منافس…
search-terms = المباراة لمن يفوز في ثلاث ألعاب أولًا.
search-pauses = يتوقف البحث ما دامت هذه الصفحة مخفية.
search-stop = إيقاف البحث
search-nobody = لم يأت أحد بعد. البحث مستمر، ويمكنك التسابق مع روبوت بلا تصنيف.
search-bot = الاكتفاء بسباق مع روبوت
search-needs-name = سباق مصنّف مع منافس جديد. لا يلزمك إلا اسم.
name-first = عليك كتابة اسم أولًا. سيراه اللاعبون الآخرون.
streak =
    { $count ->
        [one] يوم واحد
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
until-ranked =
    { $count ->
        [one] بقيت مباراة مصنّفة واحدة لدخول الترتيب.
        [two] بقيت مباراتان مصنّفتان لدخول الترتيب.
        [few] بقيت { $count } مباريات مصنّفة لدخول الترتيب.
       *[other] بقيت { $count } مباراة مصنّفة لدخول الترتيب.
    }
rating-unchanged = لم يتغير أي تصنيف.
play-again = اللعب من جديد
see-ranking = عرض الترتيب
rank-pending = جارٍ حساب مركزك…
rank-not-ready = لم يُحسب مركزك بعد.
daily-score =
    { $count ->
        [one] دور واحد في { $time }
        [two] دوران في { $time }
        [few] { $count } أدوار في { $time }
        [many] { $count } دورًا في { $time }
       *[other] { $count } دور في { $time }
    }
daily-rank = المركز { $rank } من { $total }
daily-every-day = في كل يوم تحدٍّ جديد.
rating-pending = جارٍ حساب تصنيفك…
see-rating = عرض تصنيفك
rating-number = التصنيف { $rating }
share-title = تحدي Digit Duel، يوم { $day }
share = مشاركة النتيجة
copied = تم النسخ
share-copied = تم نسخ نتيجتك.
share-label = نتيجتك
share-by-hand = نسخ نتيجتك
done = تم
daily-go-today = إلى تحدي اليوم
daily-future = لم يبدأ ذلك اليوم بعد.
daily-no-day = هذا الرابط لا يحدد يومًا.
daily-start = بدء
daily-about = مهمتك إفراغ يدك خمس مرات بأقل عدد من الأدوار. التوزيع واحد للجميع، والوقت يحسم التعادل.
daily-terms = محاولة واحدة، ودقيقتان لكل دور، ولا تلميحات.
rank = المركز
rank-of = { $rank } من { $total }
turns = الأدوار
time = الوقت
your-moves = حركاتك
daily-running = محاولتك جارية، والمؤقّت يعمل.
carry-on = متابعة
daily-unranked = انتهت محاولتك قبل أن تكتمل، فليس لها مركز.
daily-next-hours = الباقي على التحدي التالي: { $hours } و{ $minutes }.
daily-next = الباقي على التحدي التالي: { $minutes }.
daily-nobody-yet = لم يكمله أحد بعد.
daily-nobody = لم يكمله أحد.
ranking = الترتيب
finishers =
    { $count ->
        [zero] لم يكمله أحد
        [one] أكمله لاعب واحد
        [two] أكمله لاعبان
        [few] أكمله { $count } لاعبين
        [many] أكمله { $count } لاعبًا
       *[other] أكمله { $count } لاعب
    }
day-before = اليوم السابق
day-after = اليوم التالي
player-heading = اللاعب
chart-label = تغيّر التصنيف من { $start } إلى { $end }.
leaderboard-about = أفضل اللاعبين ممن لهم خمس مباريات مصنّفة، منها واحدة في آخر 30 يومًا.
leaderboard-empty = لا أحد في الترتيب بعد. المركز الأول في الانتظار.
won-lost = فوز–خسارة
rating = التصنيف
leaderboard-own = أنت في المركز { $rank }، وتصنيفك { $rating }.
leaderboard-rating = تصنيفك { $rating }.

## Profiles, devices and data

your-profile = ملفك الشخصي
count-won = فوز
count-drawn = تعادل
count-lost = خسارة
outcome-won = فوز
outcome-drawn = تعادل
outcome-lost = خسارة
provisional = تصنيف مبدئي: { $until }
profile-streak =
    { $count ->
        [one] التحدي اليومي: يوم واحد
        [two] التحدي اليومي: يومان على التوالي
        [few] التحدي اليومي: { $count } أيام على التوالي
        [many] التحدي اليومي: { $count } يومًا على التوالي
       *[other] التحدي اليومي: { $count } يوم على التوالي
    }
profile-hidden = أخفى مدير الخادم هذا الملف الشخصي من الترتيب.
profile-no-matches = لا مباريات مصنّفة بعد.
profile-latest = آخر المباريات المصنّفة
profile-renamed = تم تغيير اسمك.
name = الاسم
no-profile = ليس لك ملف شخصي
no-profile-detail = يكفي اسم للحصول على تصنيف والمشاركة في التحدي اليومي.
create-profile = إنشاء الملف
your-account = حسابك
no-account = إذا لعبت من قبل، فيمكنك إحضار حسابك إلى هنا بمفتاح من جهاز آخر أو بملف استرداد.
enter-key = إدخال مفتاح
devices = الأجهزة
your-data = بياناتك
your-data-detail = في التنزيل كل ما يحفظه هذا الخادم عنك، مع كل حركاتك.
download-all = تنزيل كل شيء
delete-profile = حذف ملفي الشخصي
delete-profile-ask = حذف ملفك الشخصي؟
delete-profile-detail = سيُحذف اسمك وتصنيفك ومراكزك اليومية نهائيًا من كل الأجهزة، ويُعدّ ذلك انسحابًا من أي مباراة مصنّفة أو يومية جارية. وتبقى غرفك ومبارياتك مع الأصدقاء والروبوتات.
erase-all = محو كل شيء
erase-all-ask = محو كل شيء؟
erase-all-detail = سيتم تسجيل الخروج من كل الأجهزة، ويُمحى نهائيًا ملفك الشخصي وغرفك والمباريات التي لعبتها وحدك أو مع الروبوتات. وتبقى للاعبين الآخرين مبارياتهم معك، لكن بلا اسمك.
erase-all-yes = نعم، محو كل شيء
erase-classes-first = عليك حذف صفوفك أولًا من «{ my-classes }». هذا يمحو بيانات تلاميذها.
identity-damaged = تلفت الهوية المحفوظة في هذا المتصفح فأُنشئت من جديد، وضاعت مقاعدها السابقة.
devices-about = لا توجد كلمة مرور. في كل جهاز مفتاح، وملف الاسترداد يعيد إليك حسابك إذا فقدت أجهزتك.
add-device = إضافة جهاز
save-recovery = حفظ ملف استرداد
this-device = هذا الجهاز
device-added = أُضيف في { $time }
device-until = حتى { $time }
unnamed-device = جهاز بلا اسم
first-device = الجهاز الأول
recovery-file = ملف استرداد
recovered-device = جهاز بعد الاسترداد
sign-out = تسجيل الخروج<spoken> من { $name }</spoken>
sign-out-ask = تسجيل الخروج من { $name }؟
sign-out-file = سيتوقف هذا الملف عن العمل. يمكنك حفظ ملف آخر.
sign-out-key = سيتوقف مفتاحه فورًا عن العمل، في كل جهاز يحمله.
sign-out-yes = نعم، تسجيل الخروج
not-now = ليس الآن
signed-out = تم تسجيل الخروج.
sign-out-this-ask = تسجيل الخروج من هذا الجهاز؟
sign-out-last = هذا مفتاحك الوحيد. من دونه لن يستطيع أحد استخدام حسابك أو محوه. يرجى حفظ ملف استرداد أولًا.
sign-out-this = للعودة، يلزمك جهاز آخر مسجّل الدخول أو ملف استرداد. من دونهما يضيع حسابك.
sign-out-others = الخروج من باقي الأجهزة
sign-out-others-ask = تسجيل الخروج من باقي الأجهزة؟
sign-out-others-detail = سيبقى هذا الجهاز وحده مسجّل الدخول.
sign-out-others-files = سيبقى هذا الجهاز وحده مسجّل الدخول. وستتوقف ملفات الاسترداد عن العمل أيضًا، فيرجى حفظ ملف جديد بعد ذلك.
add-device-warning = كل من يرى مفتاح الجهاز أو يصوّره يستطيع اللعب باسمك ومحو حسابك، إلى أن يتم تسجيل الخروج من ذلك الجهاز. يرجى التأكد من أن أحدًا لا ينظر، وأن مشاركة شاشتك متوقفة.
device-name = اسم الجهاز
device-default = هاتف
show-key = إظهار مفتاحه
key-title = مفتاح الجهاز: يجب أن يبقى سرًا
key-qr = المفتاح في رمز QR
key-how = يكفي مسح الرمز بالجهاز الآخر ونسخ النص، ثم لصقه هناك في «{ nav-profile }».
copy = نسخ
key-copied = تم نسخ المفتاح.
key-selected = تم تحديده: يمكنك نسخه
key-hide = إخفاء
enter-key-detail = المفتاح على جهازك الآخر، في «{ nav-profile }» ثم «{ add-device }».
key = المفتاح
open-recovery = فتح ملف استرداد
use-key = استخدام هذا المفتاح
key-malformed = هذا ليس مفتاحًا ولا ملف استرداد. طول المفتاح 46 حرفًا وأوله { "\u2066" }dd_{ "\u2069" }. ويُحفظ ملف الاسترداد باسم { "\u2066" }digit-duel-recovery.txt{ "\u2069" }.
key-same = هذا المتصفح يستخدم هذا المفتاح بالفعل.
key-ended = تم تسجيل الخروج من هذا المفتاح، أو محو حسابه.
key-unknown = لم يلعب أحد هنا بهذا المفتاح. ربما في أحد حروفه خطأ.
switch-ask-name = اللعب هنا باسم { $name }؟
switch-ask = استخدام هذا المفتاح هنا؟
switch-detail = سيفقد هذا المتصفح مبارياته الحالية. ولن يعيدها إلا جهاز آخر أو ملف استرداد.
switch-detail-profile = سيفقد هذا المتصفح ملف { $name } الشخصي وما فيه من مباريات. ولن يعيدها إلا جهاز آخر أو ملف استرداد.
switch-yes = نعم، تبديل
at-stake-rooms = إذا حُذفت بيانات هذا المتصفح، ضاعت غرفك.
at-stake-classes = إذا حُذفت بيانات هذا المتصفح، ضاعت صفوفك.
at-stake-rating = إذا حُذفت بيانات هذا المتصفح، ضاع تصنيفك.
recovery-title = ملف استرداد Digit Duel
recovery-private = هذا الملف لك وحدك. كل من يحصل عليه يستطيع اللعب باسمك ومحو حسابك.
recovery-how = لاستخدامه، يكفي فتح { $address } واختيار «{ enter-key }».
recovery-saved = تم حفظ ملف الاسترداد.

## The operator's screen

operator = مدير الخادم
operator-about = المفتاح هو قيمة { $setting } في الخادم. هذه الصفحة لا تحفظه.
operator-token = مفتاح المدير
operator-token-malformed = طول المفتاح 46 حرفًا وأوله { "\u2066" }dd_{ "\u2069" }.
operator-token-wrong = هذا ليس مفتاح مدير هذا الخادم.
operator-name = بداية الاسم
operator-find = البحث عن مستخدمين
operator-first = هذه أول النتائج، وعددها { $count }.
operator-found =
    { $count ->
        [zero] لم نجد أي مستخدم.
        [one] وجدنا مستخدمًا واحدًا.
        [two] وجدنا مستخدمَين اثنين.
        [few] وجدنا { $count } مستخدمين.
        [many] وجدنا { $count } مستخدمًا.
       *[other] وجدنا { $count } مستخدم.
    }
operator-hidden = ملف مخفي من الترتيب
rename-beside = تغيير الاسم<spoken>: { $name }</spoken>
operator-show = إظهار<spoken> { $name }</spoken>
operator-hide = إخفاء<spoken> { $name }</spoken>
operator-export = تصدير<spoken> بيانات { $name }</spoken>
operator-erase = محو<spoken> حساب { $name }</spoken>
operator-changed = تم تعديل الحساب.
new-name = الاسم الجديد
rename-title = تغيير اسم { $name }
operator-rename-detail = لن يمكن إرجاع الاسم القديم من ذلك الحساب.
operator-erase-ask = محو حساب { $name }؟
operator-erase-detail = سيُمحى نهائيًا الملف الشخصي والغرف والاسم في كل مباراة.
operator-erase-yes = نعم، محو
operator-erasing = تم تسجيل الخروج، وجارٍ المحو.

## Rooms: opening one, joining it, and a member's screens

room-about = ينضم الجميع برمز واحد، وتبدأ كل مباراة فور وجود منافس.
room-open-it = فتح الغرفة
room-default-name = الصف
open-lesson = فتح حصة
lesson-about = يدخل التلاميذ ببطاقاتهم، وتبدأ كل مباراة فور وجود منافس.
lesson-open-it = فتح الحصة
lesson = الحصة
set-homework = إضافة واجب
homework-about = يلعب التلاميذ فرادى، كلما أرادوا، وعلى أي جهاز.
homework-set-it = إضافة الواجب
more-options = خيارات أخرى
room-name = اسم الغرفة
room-minutes = مدة اللعب
room-unlimited = حتى أُنهيها بنفسي
last-day = آخر يوم
day-over = مضى ذلك اليوم.
my-lessons = حصصي وواجباتي
no-rooms = ستظهر هنا الغرف التي فتحتها أو انضممت إليها.
older-rooms = عرض غرف أقدم
members =
    { $count ->
        [zero] لا أعضاء
        [one] عضو واحد
        [two] عضوان
        [few] { $count } أعضاء
        [many] { $count } عضوًا
       *[other] { $count } عضو
    }
ordinal = { $nth }
homework-until = واجب، حتى { $day }
room-status-finished = انتهى اللعب
room-status-waiting = لم يبدأ اللعب
room-status-active = اللعب جارٍ
room-status-locked = الغرفة مقفلة
record-with-draws = فوز { $wins }، تعادل { $draws }، خسارة { $losses }
record = فوز { $wins }، خسارة { $losses }
solo-won =
    { $count ->
        [one] فزت في مباراة واحدة.
        [two] فزت في مباراتين.
        [few] فزت في { $count } مباريات.
       *[other] فزت في { $count } مباراة.
    }
solo-none = ليس لك فوز بعد.
place-none-final = لا نقاط لك هذه المرة.
place-none = ليس لك نقاط بعد. الفوز يعطيك نقطتين.
place =
    { $count ->
        [one] أنت في المركز { $ordinal } من { $total }، ولك نقطة واحدة.
        [two] أنت في المركز { $ordinal } من { $total }، ولك نقطتان.
        [few] أنت في المركز { $ordinal } من { $total }، ولك { $count } نقاط.
       *[other] أنت في المركز { $ordinal } من { $total }، ولك { $count } نقطة.
    }
place-joint =
    { $count ->
        [one] أنت في المركز { $ordinal } من { $total } مع غيرك، ولك نقطة واحدة.
        [two] أنت في المركز { $ordinal } من { $total } مع غيرك، ولك نقطتان.
        [few] أنت في المركز { $ordinal } من { $total } مع غيرك، ولك { $count } نقاط.
       *[other] أنت في المركز { $ordinal } من { $total } مع غيرك، ولك { $count } نقطة.
    }
place-final =
    { $count ->
        [one] حصلت على المركز { $ordinal } من { $total }، ولك نقطة واحدة.
        [two] حصلت على المركز { $ordinal } من { $total }، ولك نقطتان.
        [few] حصلت على المركز { $ordinal } من { $total }، ولك { $count } نقاط.
       *[other] حصلت على المركز { $ordinal } من { $total }، ولك { $count } نقطة.
    }
place-final-joint =
    { $count ->
        [one] حصلت على المركز { $ordinal } من { $total } مع غيرك، ولك نقطة واحدة.
        [two] حصلت على المركز { $ordinal } من { $total } مع غيرك، ولك نقطتان.
        [few] حصلت على المركز { $ordinal } من { $total } مع غيرك، ولك { $count } نقاط.
       *[other] حصلت على المركز { $ordinal } من { $total } مع غيرك، ولك { $count } نقطة.
    }
last-matches =
    { $count ->
        [one] ما زالت مباراة واحدة جارية، وستُحسب نتيجتها.
        [two] ما زالت مباراتان جاريتين، وستُحسب نتيجتاهما.
        [few] ما زالت { $count } مباريات جارية، وستُحسب نتائجها.
       *[other] ما زالت { $count } مباراة جارية، وستُحسب نتائجها.
    }
room-gone = لم تعد هذه الغرفة موجودة
room-gone-detail = حُذفت مع مبارياتها وترتيبها.
no-room = لا توجد غرفة هنا
no-room-detail = يرجى مراجعة العنوان. غرفة الصف لا تظهر إلا لمعلمه أو معلمته، وللتلاميذ بعد تسجيل دخولهم.
room-barred = لا يمكنك الانضمام إلى هذه الغرفة
room-barred-removed = أخرجك المضيف منها.
room-barred-class = هي لتلاميذ صف واحد فقط، يدخلون برموز بطاقاتهم.
name-taken-in-room = الاسم { $name } محجوز في هذه الغرفة.
name-taken-advice = يمكنك إضافة أول حرف من اسم العائلة، أو اختيار اسم آخر.
room-closed-advice = يمكنك طلب الإذن من المضيف، ثم إعادة المحاولة.
join-named-room = الانضمام إلى { $room }
join-room = الانضمام إلى الغرفة
join-as-host = هذه غرفتك، ويمكنك اللعب فيها أيضًا.
join-name-seen = سيرى اسمك كل من في الغرفة.
renamed = غيّر المضيف اسمك إلى { $name }.
ok = حسنًا
time-left = الباقي <b>{ $time }</b>
room-clock = الغرفة: { $time }
last-match = المباراة الأخيرة
match-still-counts = هذه المباراة ما زالت محسوبة.
removed-from-room = أخرجك المضيف من الغرفة.
left-room = لقد غادرت الغرفة.
go-to-match = إلى مباراتك
homework-over = انتهى هذا الواجب.
room-over = انتهى اللعب في الغرفة.
see-podium = عرض منصة الفائزين
see-standings = عرض الترتيب
adding-points = جارٍ جمع النقاط…
next-match = المباراة التالية
joined = المنضمون: { $count }
show-first = عرض أول { $count } فقط
show-all = عرض الكل ({ $count })
hosts-view = لوحة المضيف
your-turns = أدوارك
leave-room = مغادرة الغرفة
leave-room-ask = مغادرة الغرفة؟
leave-room-detail = ستضيع نقاطك، وأي مباراة جارية لك.
leave-room-locked = الغرفة مقفلة، فلن يمكنك الانضمام من جديد.
leave-room-open = يمكنك الانضمام من جديد بالرمز.
leave-yes = نعم، مغادرة
leave-no = البقاء
removed-title = تم إخراجك
removed-may-return = إذا سُمح لك بالعودة، فيمكنك الانضمام من جديد.
match-on-title = مباراتك جارية
match-on-clock = والمؤقّت يعمل.
match-on-carry-on = يمكنك المتابعة من حيث توقفت.
homework-over-title = انتهى هذا الواجب
room-over-title = انتهى اللعب في الغرفة
watching-title = أنت في وضع المشاهدة
watching-class = ينضم التلاميذ من صفحتهم الرئيسية.
watching-room = للّعب، يمكنك طلب الرمز من المضيف.
hosting-title = هذه غرفتك
hosting-play = يمكنك اللعب أيضًا.
join-as-player = الانضمام إلى اللعب
take-break = استراحة
ready-title = هل نلعب؟
not-started = لم يبدأ المضيف المباريات بعد.
ready-button = أنا على استعداد
you-are-in = أهلًا بك يا { $name }
first-match = تبدأ مباراتك الأولى عندما يعطي المضيف إشارة البدء.
dealing = جارٍ التوزيع…
pairing-title = نبحث لك عن منافس
pairing-soon = تبدأ مباراتك بعد ثوانٍ.
no-opponent = لا منافس بعد
nobody-joined = لم ينضم أحد غيرك.
nobody-free = لا أحد متاح الآن.
stay-here = يكفي الانتظار هنا، وستبدأ مباراتك فور وجود منافس.

## Standings and the projector

watch-mark = : مشاهدة المباراة
points-figure = <spoken>، النقاط: </spoken>{ $count }
no-points = لم يسجّل أحد أي نقطة.
podium = منصة الفائزين
and-more =
    { $count ->
        [one] واسم آخر
        [two] واسمان آخران
        [few] و{ $count } أسماء أخرى
        [many] و{ $count } اسمًا آخر
       *[other] و{ $count } اسم آخر
    }
points =
    { $count ->
        [zero] لا نقاط
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
page-previous = الصفحة السابقة
page-next = الصفحة التالية
page-range = من { $from } إلى { $to }، والمجموع { $total }
board-empty = تظهر هنا أسماء من ينضمون.
board-points = للفوز نقطتان، وللتعادل نقطة.
board-watch = لمشاهدة مباراة، يكفي اختيار اسم بجانبه دائرة صغيرة.
hosts-view-private = لوحة المضيف (خاصة)
full-screen = ملء الشاشة
start-matches = بدء المباريات
code-hidden = لا يظهر الرمز إلا في متصفح المضيف.
projector-locked = الغرفة مقفلة: العودة إليها لمن انضموا من قبل فقط.
projector-scan = الدخول بمسح بطاقتك، أو بكتابة رمزها في هذا العنوان:
projector-then = ثم اختيار هذه الحصة.
projector-type = الدخول بكتابة الرمز في هذا العنوان:
nearly-over = اقتربت النهاية
final-result = النتيجة النهائية
window-blocked = منع المتصفح فتح نافذة. يمكنك فتح نافذة بنفسك، واختيار هذه الغرفة من «{ my-rooms }».
back-to-standings = العودة إلى الترتيب
back-to-room = العودة إلى الغرفة

## The host's view

finish-room = إنهاء اللعب
finish-room-ask = إنهاء اللعب في الغرفة؟
finish-room-detail = لن تبدأ مباريات جديدة. أما المباريات الجارية فتستمر حتى نهايتها وتُحسب.
finish-room-yes = نعم، إنهاء
let-back = السماح بعودة من أُخرجوا
let-back-ask = السماح بعودة من أُخرجوا؟
let-back-detail = سيتمكن كل من أخرجتهم من هذه الغرفة من الانضمام من جديد، بلا نقاط.
let-back-yes = نعم، السماح بالعودة
let-back-no = إبقاء المنع
let-back-done = يمكنهم الانضمام من جديد
let-back-locked = بقي فتح قفل الغرفة، ودعوتهم إلى الانضمام من جديد.
let-back-open = بقيت دعوتهم إلى الانضمام من جديد.
delete-room = حذف الغرفة
delete-room-ask = حذف هذه الغرفة؟
delete-room-detail = سيُحذف ترتيبها وكل مبارياتها أيضًا، عند الجميع. إذا أردت الاحتفاظ بالنتائج فيرجى تنزيلها أولًا.
host-only = هذه اللوحة للمضيف فقط
host-only-detail = لا تظهر إلا على أجهزة المضيف. يمكن إضافة هذا الجهاز من «{ nav-profile }» على أحدها.
host-covered = يرجى نقل هذه النافذة إلى شاشتك الخاصة
host-covered-detail = في لوحة المضيف أسماء من قد يحتاجون إلى مساعدة. إذا كان جهاز العرض يكرر شاشتك، فيمكنك استخدام هاتفك بعد إضافته من «{ nav-profile }».
host-uncover = إظهار لوحة المضيف
host-title = لوحة المضيف: { $room }
not-joined = لم ينضموا
download-results = تنزيل النتائج
download-csv = تنزيل بصيغة CSV
results-file = نتائج { $room }
projector-screen = شاشة جهاز العرض
unlock-room = فتح قفل الغرفة
lock-room = قفل الغرفة
go-to-class = إلى الصف
copy-join-link = نسخ رابط الانضمام
play-too = المشاركة في اللعب
needs-help = من قد يحتاجون إلى مساعدة
needs-help-nobody = لا أحد حتى الآن. يمكنك اختيار اسم من القائمة لرؤية الأدوار.
results-in = اكتملت النتائج.
pupils-find-it = يجده التلاميذ عند الدخول ببطاقاتهم.
struggle-wrong = الأدوار الصحيحة: { $right } من { $count }
struggle-absent = تكرار انتهاء الوقت في المباراة الأخيرة
struggle-playing = كثرة الخطأ أو انتهاء الوقت، مع حساب المباراة الجارية
turns-right = الصحيح { $count }
turns-wrong = الخطأ { $count }
turns-skipped = التخطي { $count }
turns-late = انتهاء الوقت { $count }
turns-no-play = { $all } (منها { $count } بلا حل ممكن)
roster-empty = لم ينضم أحد بعد.
watch-beside = مشاهدة<spoken> { $name }</spoken>
remove-member = يعني هذا فقدان المركز في الترتيب، وأي مباراة جارية.
remove-member-rival = يعني هذا فقدان المركز في الترتيب، ولن تُحسب مباراتكما لأحد.
remove-member-barred = ولا انضمام من جديد إلا بإذنك.
rename-member-detail = سيظهر تنبيه بذلك على جهاز العضو.
save-name = حفظ الاسم
member-playing = في مباراة
member-ready = على استعداد
member-waiting = في الانتظار
member-away = غياب
member-idle = خارج اللعب
matches-won =
    { $count ->
        [zero] لا فوز
        [one] فوز في مباراة واحدة
        [two] فوز في مباراتين
        [few] فوز في { $count } مباريات
       *[other] فوز في { $count } مباراة
    }
turns-link = { $name }<spoken>: الأدوار</spoken>
no-member = هذا العضو ليس في هذه الغرفة.
older-turns = عرض أدوار أقدم
turns-title = الأدوار
turns-counted = في المباريات المنتهية: { $counts }
turns-of = أدوار { $name }
only-missed = الأدوار غير الصحيحة فقط
newest-first = الأحدث أولًا.
none-missed = لا دور ضائع بين هذه الأدوار.
no-turns = لم يُلعب أي دور بعد.

## A teacher's classes

new-class = صف جديد
class-about = لكل تلميذ بطاقة عليها رمز، يُعرف بها على أي جهاز، أسبوعًا بعد أسبوع.
pupils =
    { $count ->
        [zero] لا تلاميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
class-name = اسم الصف
make-class = إنشاء الصف وبطاقاته
class-too-large = تعرض هذه الصفحة الصفوف التي لا يزيد عدد تلاميذها على { $count }.
no-class = هذا الصف غير موجود في هذا المتصفح. إذا كان صفك، فيمكنك إضافة هذا الجهاز من «{ nav-profile }» على جهاز يظهر فيه الصف.
progress = التقدم
cards = البطاقات
rename-class = تغيير اسم الصف
rename-class-detail = تبقى بطاقاته صالحة.
delete-class = حذف الصف
delete-class-ask = حذف هذا الصف؟
delete-class-detail = ستُحذف نهائيًا بيانات تلاميذه وبطاقاته وحصصه وواجباته وسجل تقدمه. إذا أردت الاحتفاظ بسجل التقدم فيرجى تنزيله أولًا.
names = أسماء التلاميذ
names-hint = اسم في كل سطر، أو أعمدة من جدول بيانات
names-new =
    { $count ->
        [zero] لا أسماء جديدة:
        [one] اسم جديد واحد:
        [two] اسمان جديدان:
        [few] { $count } أسماء جديدة:
        [many] { $count } اسمًا جديدًا:
       *[other] { $count } اسم جديد:
    }
names-known = في الصف من قبل، فلا حاجة إلى الإضافة: { $names }.
names-twice = يرجى إضافة أول حرف من اسم العائلة للتمييز بين الأسماء المكررة: { $names }.
names-long = هذا الاسم طويل جدًا: { $name }…
names-many = أكبر عدد من التلاميذ يمكن إضافته دفعة واحدة هو { $count }.
names-none = يرجى كتابة أسماء التلاميذ أو لصقها.
names-adding = جارٍ إضافة { $number } من { $total }…
add-pupils = إضافة تلاميذ
add-them = إضافة
rename-pupil-detail = تبقى البطاقة صالحة.
pupil-gone = لم يعد هذا الاسم في الصف.
name-saved = تم حفظ الاسم.
new-card = بطاقة جديدة<spoken> باسم { $name }</spoken>
new-card-ask = إنشاء بطاقة جديدة باسم { $name }؟
new-card-detail = ستتوقف البطاقة القديمة عن العمل، ويتم تسجيل الخروج من كل الأجهزة. ويبقى سجل التقدم.
new-card-yes = نعم، بطاقة جديدة
new-card-no = إبقاء القديمة
remove-pupil-detail = ستتوقف البطاقة عن العمل، ويُمحى الاسم والواجبات وسجل التقدم نهائيًا.
cards-of = بطاقات { $class }
cards-private = كل من يحمل بطاقة يستطيع اللعب بالاسم الذي عليها، فيرجى عدم إظهار هذه الشاشة على جهاز العرض.
card-choose = طباعة بطاقة { $name }
cards-print =
    { $count ->
        [zero] طباعة البطاقات
        [one] طباعة بطاقة واحدة
        [two] طباعة بطاقتين
        [few] طباعة { $count } بطاقات
       *[other] طباعة { $count } بطاقة
    }
cards-none = إلغاء التحديد
cards-all = تحديد الكل
cards-make =
    { $count ->
        [one] إنشاء البطاقة الناقصة
        [two] إنشاء البطاقتين الناقصتين
        [few] إنشاء { $count } بطاقات ناقصة
       *[other] إنشاء { $count } بطاقة ناقصة
    }
card-how = الدخول بمسح البطاقة، أو بفتح { $address } وكتابة:
card-private = هذه البطاقة لك وحدك.
card-qr = رمز QR لبطاقة { $name }
progress-of = تقدم { $class }
progress-about = نسبة الأدوار الصحيحة في المباريات المنتهية من الحصص والواجبات. لا تُحسب الأدوار التي لم يكن تكوين الهدف فيها ممكنًا.
progress-file = تقدم { $class }
download-workbook = تنزيل جدول البيانات
progress-empty = لم يكمل أحد مباراة بعد.
week-of = أسبوع { $day }
progress-table = التقدم الأسبوعي
pupil-heading = التلميذ
trend = الاتجاه
week-empty = لا مشاركة
week-right = الصحيح { $right } من { $count }
week-matches =
    { $count ->
        [one] مباراة واحدة، الفوز { $wins }
        [two] مباراتان، الفوز { $wins }
        [few] { $count } مباريات، الفوز { $wins }
       *[other] { $count } مباراة، الفوز { $wins }
    }
trend-label = نسبة الأدوار الصحيحة من { $first } إلى { $last }

## A pupil's screens

who-is-next = دور من الآن؟
who-is-next-detail = يمكنك كتابة رمز بطاقتك، أو مسحها بالكاميرا.
not-me = لست { $name }؟
hello = مرحبًا يا { $name }
nothing-open = لا حصة ولا واجب الآن. سيظهر الجديد هنا.
race-bot = سباق مع روبوت
out-of-bounds = غير متاح لصفك
out-of-bounds-detail = يمكنك ببطاقتك اللعب في حصص صفك وواجباته، والتدريب.

## Scoring a deck of playing cards

deck-title = حساب نقاط ورق اللعب
deck-rules = يقلب A وB الأوراق بالدور، والبداية مع A. للولد (jack) نقطة، وللبنت (queen) نقطتان، وللملك (king) ثلاث، وللآس (ace) أربع، بشرط أن تأتي بعد الورقة أوراق بعدد نقاطها، ليس بينها ولد ولا بنت ولا ملك ولا آس.
deck-field = 52 ورقة، بأسمائها الإنجليزية أو رموزها
deck-score = حساب
deck-shuffle = خلط
deck-upload = رفع ملف
deck-scoring = جارٍ الحساب…
deck-correct-file = تصحيح الملف في المربع
deck-bad-file = ليس في هذا الملف مجموعة ورق، فبقي في المربع ما كتبته.
deck-tie =
    { $count ->
        [zero] تعادل بلا نقاط
        [one] تعادل، ولكل لاعب نقطة واحدة
        [two] تعادل، ولكل لاعب نقطتان
        [few] تعادل، ولكل لاعب { $count } نقاط
       *[other] تعادل، ولكل لاعب { $count } نقطة
    }
deck-winner = الفوز للاعب { $player }، بنتيجة { $high } مقابل { $low }
deck-total =
    { $count ->
        [zero] اللاعب { $player }: لا نقاط
        [one] اللاعب { $player }: نقطة واحدة
        [two] اللاعب { $player }: نقطتان
        [few] اللاعب { $player }: { $count } نقاط
       *[other] اللاعب { $player }: { $count } نقطة
    }
deck-cards = الأوراق، بترتيب قلبها
deck-card-scores =
    { $points ->
        [one] : نقطة للاعب { $player }
        [two] : نقطتان للاعب { $player }
        [few] : { $points } نقاط للاعب { $player }
       *[other] : { $points } نقطة للاعب { $player }
    }
deck-high = الأوراق الكبيرة
deck-scored =
    { $points ->
        [one] الورقة { $position }، { $card }: نقطة للاعب { $player }
        [two] الورقة { $position }، { $card }: نقطتان للاعب { $player }
        [few] الورقة { $position }، { $card }: { $points } نقاط للاعب { $player }
       *[other] الورقة { $position }، { $card }: { $points } نقطة للاعب { $player }
    }
deck-unscored = الورقة { $position }، { $card }: لا نقاط
deck-none-high =
    { $count ->
        [one] الورقة التالية ليست كبيرة.
        [two] لا ورقة كبيرة في الورقتين التاليتين.
        [few] لا ورقة كبيرة في الأوراق الـ{ $count } التالية.
       *[other] لا ورقة كبيرة في الـ{ $count } ورقة التالية.
    }
deck-too-soon = جاءت ورقة { $card } مبكرة، في الموضع { $position }.
deck-last-card =
    { $count ->
        [one] تحتاج إلى ورقة بعدها، لكنها الورقة الأخيرة.
        [two] تحتاج إلى ورقتين بعدها، لكنها الورقة الأخيرة.
        [few] تحتاج إلى { $count } أوراق بعدها، لكنها الورقة الأخيرة.
       *[other] تحتاج إلى { $count } ورقة بعدها، لكنها الورقة الأخيرة.
    }
deck-ends =
    { $count ->
        [two] تحتاج إلى ورقتين بعدها، والباقي { $left } فقط.
        [few] تحتاج إلى { $count } أوراق بعدها، والباقي { $left } فقط.
       *[other] تحتاج إلى { $count } ورقة بعدها، والباقي { $left } فقط.
    }

### What the API says. Each message is named for a reason of the contract, and other clients use these too.

## A verdict on an expression that could be read

reason-correct = ناتج { $expression } هو { $value }.
reason-wrong_value = ناتج { $expression } هو { $value }، وليس { $target }.
reason-wrong_number = { $value } لا يساوي { $target }.
reason-division_by_zero = في { $expression } قسمة على صفر.
reason-zero_used = في { $expression } صفر، والصفر لا يوجد في أي يد.
reason-digits_joined = العدد { $number } لا يوجد في أي يد: لا يجوز ضم الأرقام.
reason-digit_missing = الرقم { $digit } ليس في اليد.
reason-digit_overused = يتكرر الرقم { $digit } في { $expression } أكثر مما في اليد.
reason-not_in_hand = في العبارة رقم ليس في اليد، أو رقم يتكرر أكثر مما فيها.

## A verdict on an expression that could not be read

reason-syntax_error = لم تكن هذه عبارة حسابية.
reason-needs_number_before = ينقص عدد قبل «{ $symbol }» في الموضع { $position }.
reason-needs_number_after = ينقص عدد بعد «{ $symbol }» في الموضع { $position }.
reason-needs_operator = تنقص إشارة قبل العدد { $symbol } في الموضع { $position }.
reason-operator_doubled = الإشارة «{ $symbol }» في الموضع { $position } مكررة: تكفي مرة واحدة.
reason-bracket_not_closed = القوس «{ $symbol }» في الموضع { $position } لم يُغلق.
reason-bracket_not_opened = القوس «{ $symbol }» في الموضع { $position } ليس قبله قوس مفتوح.
reason-bracket_mismatch = القوس «{ $symbol }» في الموضع { $position } لا يطابق القوس في الموضع { $opened_at }.
reason-only_plus_minus = لا يجوز استخدام «{ $symbol }» في الموضع { $position }: هذه المباراة للجمع والطرح فقط.
reason-would_multiply = وجود «{ $symbol }» في الموضع { $position } يعني الضرب: هذه المباراة للجمع والطرح فقط.
reason-no_equations = لا يجوز استخدام «{ $symbol }» في الموضع { $position }: المطلوب عبارة واحدة، بلا خطوات ولا معادلة.
reason-no_decimals = لا يجوز استخدام «{ $symbol }» في الموضع { $position }: المطلوب أعداد صحيحة بينها إشارات.
reason-no_such_operator = لا يجوز استخدام «{ $symbol }» في الموضع { $position }: لا أسس هنا ولا جذور ولا باقي قسمة ولا مضروب.
reason-unknown_symbol = لا يجوز استخدام «{ $symbol }» في الموضع { $position }: المسموح هو الأرقام والإشارات + − × ÷ والأقواس.

## A verdict on a turn with no expression

reason-blank_expression = العبارة الفارغة تعني التخطي.
reason-skipped =
    { $drawn ->
        [zero] تم التخطي، ولم يُضف إلى اليد شيء.
        [one] تم التخطي، وأُضيف إلى اليد رقم واحد.
        [two] تم التخطي، وأُضيف إلى اليد رقمان.
        [few] تم التخطي، وأُضيفت إلى اليد { $drawn } أرقام.
        [many] تم التخطي، وأُضيف إلى اليد { $drawn } رقمًا.
       *[other] تم التخطي، وأُضيف إلى اليد { $drawn } رقم.
    }
reason-skipped_with_card = تم التخطي، واستُخدمت بطاقة التخطي.
reason-timed_out =
    { $drawn ->
        [zero] انتهى الوقت، ولم يُضف إلى اليد شيء.
        [one] انتهى الوقت، وأُضيف إلى اليد رقم واحد.
        [two] انتهى الوقت، وأُضيف إلى اليد رقمان.
        [few] انتهى الوقت، وأُضيفت إلى اليد { $drawn } أرقام.
        [many] انتهى الوقت، وأُضيف إلى اليد { $drawn } رقمًا.
       *[other] انتهى الوقت، وأُضيف إلى اليد { $drawn } رقم.
    }
reason-timed_out_with_card = انتهى الوقت، واستُخدمت بطاقة التخطي.

## A fault in a field

reason-required = هذه الخانة مطلوبة.
reason-blank = لا يجوز ترك هذه الخانة فارغة.
reason-too_long =
    { $max ->
        [one] الحد الأقصى حرف واحد، وعدد الحروف هنا { $length }.
        [two] الحد الأقصى حرفان، وعدد الحروف هنا { $length }.
        [few] الحد الأقصى { $max } أحرف، وعدد الحروف هنا { $length }.
        [many] الحد الأقصى { $max } حرفًا، وعدد الحروف هنا { $length }.
       *[other] الحد الأقصى { $max } حرف، وعدد الحروف هنا { $length }.
    }
reason-unprintable = هنا حرف لا يمكن عرضه.
reason-out_of_range = يجب أن تكون القيمة من { $min } إلى { $max }، لا { $value }.
reason-same_name = هذا هو اسم اللاعب { $player } نفسه.
reason-seat_count = يجب أن يكون عدد اللاعبين في المباراة من { $min } إلى { $max }، لا { $count }.
reason-no_person = يجب أن يكون بين اللاعبين إنسان واحد على الأقل.
reason-min_above_max = يجب ألا يزيد أصغر هدف، وهو { $min }، على أكبر هدف، وهو { $max }.
reason-needs_open_hands = لا يمكن اختيار هذا مع إخفاء الأيدي.
reason-race_with_finish_round = لا يمكن إكمال الجولة في السباق، لأن أول يد فارغة تفوز فورًا.
reason-solo_needs_race = اللعب الفردي ممكن في السباق فقط.
reason-given_twice = وردت هذه القيمة مرتين.
reason-unknown_field = الخادم لا يعرف هذه الخانة.
reason-invalid_value = لا يستطيع الخادم استخدام هذه القيمة.

## A fault in a deck

reason-not_a_card = الكلمة «{ $word }» في الموضع { $position } ليست ورقة لعب.
reason-misspelt_card = الكلمة «{ $word }» في الموضع { $position } ليست ورقة لعب (الأقرب إليها «{ $nearest }»).
reason-no_jokers = الكلمة «{ $word }» في الموضع { $position } ليست ورقة لعب (لا جوكر هنا).
reason-card_count =
    { $unknown ->
        [0] عدد الأوراق هنا { $cards }، لكن في المجموعة الكاملة 52 ورقة.
       *[other] في المجموعة الكاملة 52 ورقة. عدد الأوراق هنا: { $cards }. عدد الكلمات غير المعروفة: { $unknown }.
    }
reason-card_count_after_title = عدد الأوراق بعد العنوان «{ $title }» هو { $cards }، لكن في المجموعة الكاملة 52 ورقة.
reason-rank_counts = يجب أن تظهر كل ورقة أربع مرات، لكن عدد مرات { $ranks } هو { $counts }.
reason-rank_counts_at = يجب أن تظهر كل ورقة أربع مرات، لكن عدد مرات { $ranks } هو { $counts }. يرجى مراجعة المواضع { $positions }.
reason-misnumbered_line = يجب أن يكون ترتيب السطر «{ $line }» هو { $number }.
reason-extra_field = لا مكان للخانة «{ $name }» في مجموعة الورق.
reason-more_faults = مجموع الأخطاء المماثلة { $count }.
reason-not_text = مجموعة الورق ليست نصًا عاديًا: يرجى حفظها نصًا أو بصيغة CSV.
reason-only_file_name = هذا اسم ملف، وليس محتواه.
reason-unreadable_deck = تعذّرت قراءة قائمة أوراق من هذا المحتوى.

## A request that cannot be used

reason-invalid_request = في إحدى الخانات خطأ.
reason-invalid_deck = هذه ليست مجموعة من 52 ورقة.
reason-malformed_json = هذا ليس نص JSON سليمًا.
reason-malformed_deck = مجموعة الورق ليست نص JSON سليمًا: الخطأ عند البايت { $byte }.
reason-body_too_large = هذا أطول من أن يُرسل.
reason-request_timeout = استغرق الإرسال وقتًا طويلًا. يرجى إعادة المحاولة.
reason-method_not_allowed = لا يستطيع الخادم فعل ذلك في هذا العنوان.
reason-idempotency_key_reused = اختلط هذا الطلب بطلب سابق. يرجى إعادة المحاولة.

## Something that is not there

reason-not_found = لم نجد ما طلبته.
reason-no_match = هذه المباراة غير موجودة.
reason-no_lobby = لا توجد مباراة تنتظر بهذا الرمز.
reason-lobby_started = بدأت المباراة بالفعل.
reason-lobby_ended = انتهت المباراة التي لها هذا الرمز.
reason-rematch_deleted = حُذفت مباراة الإعادة.
reason-no_room = هذه الغرفة غير موجودة.
reason-no_open_room = لا توجد غرفة مفتوحة بهذا الرمز.
reason-room_deleted = حُذفت هذه الغرفة.
reason-no_group = هذا الصف غير موجود.
reason-wrong_sign_in_code = هذا ليس رمز دخول لأحد.
reason-no_such_player = هذا اللاعب غير موجود.
reason-attempt_deleted = لقد استخدمت محاولة اليوم، وحُذفت مباراتها.
reason-day_not_begun = لم يبدأ ذلك اليوم بعد.

## Something that the caller may not do

reason-unauthorized = الخادم لا يعرف من أنت.
reason-token_ended = تم تسجيل خروجك.
reason-needs_lasting_token = دخولك لمدة محدودة، فلا يمكنك فعل ذلك.
reason-not_allowed = هذا غير مسموح هنا.
reason-no_public_play = ليس في هذا الخادم مباريات مصنّفة ولا قائمة أوائل ولا تحدٍّ يومي.
reason-no_strangers = يسمح لك صفك باللعب وحدك، وضد الروبوتات، وفي مباريات الصف فقط.
reason-not_in_match = هذا ليس مقعدك في هذه المباراة.
reason-not_in_room = لست في هذه الغرفة.
reason-only_for_group = هذه الغرفة لصفها فقط. عليك تسجيل الدخول أولًا.
reason-removed = أخرجك المضيف.
reason-not_host = هذا مسموح للمضيف فقط.
reason-host_is_playing = لا يمكن للمضيف إلغاء مباراة يشارك فيها داخل الغرفة.
reason-not_operator = هذا مسموح لمدير هذا الخادم فقط.
reason-no_user = عليك اختيار اسم أولًا.
reason-rate_limited = وصلت طلبات كثيرة من شبكتك. يرجى الانتظار دقيقة ثم إعادة المحاولة.
reason-too_many_guesses = جُرّبت رموز خاطئة كثيرة. يرجى الانتظار دقيقة ثم إعادة المحاولة.

## Something that the state of a match does not allow

reason-match_waiting = ما زالت المباراة في انتظار اللاعبين.
reason-match_active = المباراة جارية.
reason-match_finished = انتهت المباراة.
reason-cancel_first = في هذه المباراة لاعبون آخرون. عليك إلغاؤها أولًا.
reason-review_waits = المراجعة تكشف كل الأيدي، فإذا كانت الأيدي مخفية تأجلت إلى نهاية المباراة.
reason-not_your_turn = ليس هذا دورك.
reason-turn_of = الآن دور { $name }.
reason-not_dealt = لم تُوزَّع أرقام اللعبة التالية بعد.
reason-stale_version = حدث جديد في المباراة. يرجى النظر مرة أخرى قبل اللعب.
reason-stale_round = المباراة الآن في اللعبة { $game }، الجولة { $round }.
reason-already_resigned = لقد انسحبت من قبل.
reason-lobby_closed = لا تقبل المباراة لاعبين آخرين.
reason-name_taken = الاسم «{ $name }» محجوز هنا.
reason-too_few_players = تحتاج المباراة إلى لاعبَين اثنين، أحدهما إنسان على الأقل.
reason-nobody_left = لم يبق أحد لمباراة الإعادة.
reason-no_rematch = ليس لهذه المباراة مباراة إعادة.
reason-match_in_room = لا تُحذف مباراة الغرفة إلا مع غرفتها.

## Something that a room or an account does not allow

reason-room_locked = أقفل المضيف هذه الغرفة.
reason-room_full = هذه الغرفة ممتلئة: عدد أعضائها { $max }.
reason-too_many_removed = أخرج المضيف أعضاء كثيرين، ولن ينضم أحد حتى يُسمح لهم بالعودة.
reason-room_finished = انتهى اللعب في الغرفة.
reason-too_many_tokens = الحد الأقصى لتسجيلات دخولك هو { $max }. عليك تسجيل الخروج من أحد الأجهزة أولًا.
reason-too_many_groups = الحد الأقصى لعدد صفوفك هو { $max }. عليك حذف أحدها أولًا.
reason-group_too_large = يزيد عدد تلاميذ هذا الصف على { $max }، فلا يمكن عرضهم دفعة واحدة.
reason-hosts_group = عليك حذف صفوفك أولًا.

## A failure of the server

reason-internal = حدث خطأ في الخادم.
reason-unavailable = لا يستطيع الخادم فعل ذلك الآن. يرجى إعادة المحاولة بعد قليل.

## The library's own errors

reason-unreachable = لم يردّ الخادم خلال عشر ثوانٍ، فتوقفت المحاولة. يرجى التحقق من الاتصال.
reason-bad_answer = ردّ الخادم برمز الحالة { $status }.
