### Card Trick in Korean, model-translated from en.ftl.
### A particle depends on how a number is read, so every variable is followed by a noun or a counter first.

## The shell

product = 카드 트릭
language-name = 한국어
title = { $page } · 카드 트릭
tabs = 주 메뉴
tab-table = 테이블
tab-play = 도전
tab-learn = 배우기
tab-odds = 확률
tab-code = 코드
settings = 설정
help = 도움말
close = 닫기
dismiss = 알림 닫기
language = 언어
translation-credit = 이 번역은 언어 모델이 만들었으므로 틀린 곳이 있을 수 있습니다.
language-not-loaded = { $language } 파일을 불러오지 못했습니다. 연결을 확인하세요.
try-again = 다시 시도
theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
theme-projector = 프로젝터
numbering = 카드와 자리 번호
numbering-zero = 0부터
numbering-one = 1부터
faces = 카드 표시
faces-off = 숫자
faces-on = 트럼프 카드
faces-why = 트럼프 카드로 표시하면 자리에도 같은 이름이 붙습니다. 수업과 52장이 넘는 덱은 항상 숫자로 표시합니다.
sound = 소리와 진동
stored = 이 브라우저에 저장되는 것
stored-what = 별, 게임, 코드와 이 설정입니다. 어떤 것도 이 기기 밖으로 나가지 않지만, 진행 파일로 설정을 뺀 모든 것을 다른 기기에 옮길 수 있습니다.
progress-save = 진행 저장
progress-open = 진행 열기…
progress-merged = 파일의 별, 게임, 코드를 내 것과 합쳤습니다. 결과가 둘이면 더 좋은 쪽이 남습니다.
progress-drafts-commented = 양쪽에 코드가 있던 곳에는 파일의 코드를 내 코드 아래에 주석으로 붙였습니다.
progress-foreign = Card Trick의 진행 파일이 아닙니다.
progress-newer = 더 새로운 Card Trick에서 만든 버전 { $version } 형식입니다. 그곳에서 여세요.
progress-malformed = { $line }번 줄에서 손상되었거나 잘렸습니다.
progress-unknown-entry = 손상되었습니다. “{ $entry }” 항목을 이해할 수 없습니다.
reset = 초기화…
reset-sure = 별과 설정을 모두 지울까요? 되돌릴 수 없습니다.
reset-keep = 그대로 두기
reset-confirm = 모두 지우기
reset-done = 기록과 설정을 지웠습니다.
unsaved-preferences = 이 브라우저에 아무것도 저장되지 않아, 이 설정은 페이지를 닫으면 사라집니다.
unsaved-results = 브라우저 저장소가 가득 찼거나 차단되어, 별과 진행 중인 도전은 페이지를 닫으면 사라집니다.
unsaved-deck = 브라우저 저장소가 가득 찼거나 차단되었습니다. 이 내용을 보관하려면 다른 곳에 복사해 두세요.
unsaved-draft = 코드를 저장하지 못했습니다. 브라우저 저장소가 가득 찼거나 차단되어, 페이지를 닫으면 사라집니다.
save-draft = 파일로 저장
help-swaps = 카드가 앞면으로 한 줄 놓입니다. 첫 번째 플레이어는 카드를 보고 몇 쌍을 교환할 수 있습니다.
help-turn-over = 카드를 모두 덮은 뒤에야 목표 카드가 정해집니다.
help-flips = 아무것도 보지 못한 두 번째 플레이어가 몇 번만 뒤집어서 목표 카드를 찾아야 합니다.
help-numbers = 카드의 값은 카드에, 자리 번호는 그 아래 테이블에 적혀 있습니다. 둘 다 { $first }부터 셉니다.
help-secret = 어떻게 하는 걸까요? 배우기 탭에서, 또는 마술을 본 뒤 “비밀 보기”에서 알 수 있습니다.
help-rings = 카드의 값은 그 번호의 자리를 가리킵니다. 그 화살표를 따라가면 고리를 한 바퀴 돕니다.
help-play-duel = 대결에서는 솔버나 친구와 번갈아 한 덱의 고리를 자릅니다.
help-play-daily = 오늘의 덱은 모두에게 같습니다. 처음 끝낸 게임이 내 결과가 됩니다.
help-play-practice = 세 가지 도전은 각각 마술의 한 부분을 연습합니다.
help-duel-moving = 카드 두 장을 고르거나 고리를 가로질러 쓸어서 둡니다. 한 장을 고르면 나머지 카드에 가져갈 장수가 표시됩니다. 통째로 가져갈 고리를 남기지 않는 수가 안전한 수입니다.
help-challenge = 도전은 이 마술의 한 부분을 몇 라운드 해 보는 것입니다. 카드 아래 문장이 할 일을 알려 주고, 힌트가 도와줍니다.
help-learn = 배우기는 마술을 한 단계씩 설명합니다. 그림 아래 문장이 다음에 할 일을 알려 줍니다.
help-odds-question = 확률은 섞은 덱에서 교환 S번과 뒤집기 T번으로 모든 카드를 찾을 수 있는 경우가 얼마나 되는지 보여 줍니다.
help-odds-map = 지도의 칸을 골라 S와 T를 정하세요. 칸이 진할수록 이길 가능성이 큽니다.
help-odds-experiment = 실험 시작은 많은 덱을 섞어 이긴 횟수를 세므로, 정확한 확률을 확인해 볼 수 있습니다.
help-code-write = 목표마다 첫 번째 플레이어의 swapCards와 두 번째 플레이어의 guessCard를 작성하세요.
help-code-run = 실행은 덱 하나를 플레이합니다. 한 수씩, Python에서는 한 줄씩 볼 수 있습니다.
help-code-judge = 채점은 약 3,000개의 덱을 시험하고, 진 덱 하나를 엽니다.
help-class = 학생들은 이 화면의 코드로 휴대폰에서 참여해 각자 자기 카드를 찾습니다. 선생님은 수업을 한 부분씩 이끕니다.
keys = 단축키
keys-forward = → 또는 Page Down
keys-back = ← 또는 Page Up
keys-ends = Home, End
keys-ends-do = 처음 또는 끝으로 이동
keys-toggle = Space
keys-toggle-do = 재생 또는 일시 정지
keys-next = Enter
keys-next-do = 카드 고르기, 건너뛰기 등 화면에 제시된 다음 동작
keys-row = Tab으로 카드 줄에
keys-row-do = 방향키로 카드 사이를 오가고 Enter로 고릅니다
keys-help = ?

## Sharing

share = 공유
share-what = 공유할 내용
share-link = 링크
share-moment = 지금 장면
share-moment-why = 지금까지 둔 수를 모두 담아, 지금 보이는 그대로 열립니다.
share-settings = 이 설정
share-settings-why = 지도의 이 칸이 열립니다. 시드도 담겨 있어 누가 실험해도 같은 결과가 나옵니다.
share-class = 학급 링크
share-class-why = 모두가 이 덱을 덮인 채로 받고, 자기 번호를 목표로 고릅니다. 손을 들어 보면 다 같이 성공하거나 여럿이 함께 실패한다는 것이 드러납니다. “죄수 100명” 덱에서 “뒤집는 사람”을 “나”로 두고 해 보세요.
share-challenge = 이 도전
share-challenge-why = 링크를 여는 사람은 모두 첫 라운드부터 나와 같은 카드를 받습니다.
share-duel = 이 덱
share-duel-why = 친구가 같은 카드, 같은 상대로 시작합니다.
share-turn = 다음 수
share-turn-why = 상대에게 이 링크를 보내세요. 상대는 수를 둔 뒤 자기 링크를 돌려보냅니다.
share-result = 내 결과
share-result-why = 성적만 알려 주고 어떤 수도 드러내지 않습니다.
share-slide = 슬라이드용
share-slide-why = 다른 요소 없이 발표 모드로 열립니다. iframe의 주소로 쓸 수 있습니다.
share-page = 이 페이지
share-page-why = 이 페이지가 처음부터 열립니다.
share-local = 이 카드 트릭은 내 기기에만 있어서, 다른 사람은 이 링크를 눌러도 열 수 없습니다. 각자 가진 카드 트릭의 공유 창에 붙여 넣으면 열립니다.
paste = 다른 사본에서 받은 링크 열기
paste-open = 열기
paste-not-a-link = 카드 트릭 링크가 아닙니다. 링크에는 #/로 시작하는 부분이 있습니다.
copied = 복사했습니다
copy-again = 다시 복사
copy-link = 링크 복사
copy-by-hand = 브라우저가 복사를 허용하지 않습니다. 글을 선택해 두었으니 Ctrl+C를 누르거나 길게 눌러 복사하세요.
copy-secret = 게임의 답이 드러나므로 여기에는 보여 주지 않습니다.
copy-secret-failed = 브라우저가 복사를 허용하지 않고, 내용을 보여 주면 게임의 답이 드러납니다. 게임이 끝난 뒤 다시 열거나 주소창을 복사하세요.
qr-code = 링크의 QR 코드
qr-too-long = 링크가 너무 길어 QR 코드로 만들 수 없습니다.
class-choose = 반 전체가 같은 덱을 받았습니다. 출석 번호처럼 자기 번호를 목표로 고르세요.
class-method = { $position }번 자리에서 시작해, 뒤집은 카드가 가리키는 자리로 계속 가세요.
class-compare = 이제 비교해 봅시다. 자기 번호를 찾은 사람은 손을 드세요.

## The classroom

classroom = 교실
present = 발표
present-why = 카드와 해설, 남은 횟수만 화면 가득 보여 줍니다. 프레젠터나 방향키로 넘기고 Esc로 나갑니다.
present-leave = 발표 끝내기
pseudocode = 의사 코드
pseudocode-why = 테이블 옆에 두 플레이어의 프로그램을 보여 주고, 지금 실행 중인 줄을 밝힙니다.
picture = SVG로 저장
picture-why = 지금 보이는 카드 줄과 고리를 슬라이드용 그림으로 저장합니다.
animation = GIF로 저장
animation-why = 지금 보이는 게임을 한 단계씩, PowerPoint와 Google 프레젠테이션에서 재생되는 애니메이션으로 저장합니다.
animation-making = 애니메이션을 그리는 중…
film-target = { $card } 카드 찾기
animation-failed = 브라우저가 애니메이션을 그리지 못했습니다.
cancel = 취소
offline = 오프라인 사본 저장
offline-why = 모든 것이 담긴 파일 하나입니다. 네트워크 없이 더블 클릭으로 열립니다.
offline-keeps-game = 지금 보이는 화면으로 열리게 하기
offline-failed = 사본을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.
print = 인쇄
worksheet = 학습지
worksheet-why = 연필로 푸는 덱 다섯 개와 정답지입니다.
worksheet-how = 시드마다 다른 덱이 나옵니다. 정답지는 별도의 쪽에 인쇄됩니다.
worksheet-title = 카드 트릭: 고리와 교환
worksheet-name = 이름
worksheet-seed = 시드 { $seed }
worksheet-task = 각 카드는 같은 번호의 자리를 가리킵니다. 덱마다 고리를 (1 → 6 → 2)처럼 자리 순서대로 쓰고, 뒤집기 횟수보다 긴 고리가 없도록 가장 적은 교환을 고른 다음, 목표 카드를 찾는 뒤집기를 차례로 쓰세요.
worksheet-key = 정답지
worksheet-key-note = 고리는 어디서 시작해도 됩니다. 횟수가 더 많지 않고 너무 긴 고리를 남기지 않으면 다른 교환도 정답이며, 이때는 뒤집기도 달라집니다. 뒤집기는 자리, 카드 순으로 적었습니다.
worksheet-problem = { $card } 카드를 { $flips }회 안에 찾으세요.
worksheet-cycles = 고리
worksheet-swaps = 교환
worksheet-flips = 뒤집기
worksheet-cycle = ({ $positions })
mat = 카드 매트
mat-why = 실제 카드를 올려놓는, 이름이 적힌 자리입니다.
mat-how = 100% 크기로 인쇄해 차례로 놓고, 칸마다 카드를 한 장씩 올리세요. 카드는 다음에 갈 자리를 알려 줍니다. 클럽 Q가 나오면 Q♣ 자리로 갑니다. 자리가 13개이면 클럽만 쓰세요.
mat-place = { $position }번 자리
code-first = 첫 번째 플레이어
code-list-cycles = 화살표를 따라가 고리를 모두 찾는다
code-while-long = T보다 긴 고리가 있고 교환이 남은 동안:
code-swap = 그 고리의 두 카드를 교환해 T장 이하를 떼어 낸다
code-turn-over = 카드를 모두 덮는다
code-second = 두 번째 플레이어
code-hear-target = 목표를 듣는다
code-first-flip = 카드 ← 뒤집기(목표 번호의 자리)
code-while-missing = 카드가 목표가 아니고 뒤집기가 남은 동안:
code-next-flip = 카드 ← 뒤집기(카드 번호의 자리)
code-verdict = 카드 = 목표이면 승리

## Your own deck

deck = 덱…
deck-title = 내 덱
deck-how = 카드를 왼쪽부터 차례로 숫자나 이름으로 입력하거나 붙여 넣으세요. 채점기 입력도 됩니다.
deck-example = 3 0 2 1    또는    AS 10h Q♥ 2c
deck-preview = 읽은 카드(왼쪽부터 차례로)
deck-use = 이 덱 사용
deck-use-last = 지난번 덱 사용
deck-open = 파일 열기…
deck-copy-task = 이 게임을 채점기 입력으로 복사
deck-copy-bare = 이 게임의 덱 복사
deck-too-many = 이 덱은 { $cards }장인데, 카드 줄에는 { $most }장까지만 놓을 수 있습니다.
deck-file-refused = “{ $file }” 파일을 사용하지 않았습니다.
file-too-large = 한도인 { $limit } MiB보다 큽니다.
deck-unreadable = 브라우저가 파일을 읽지 못했습니다.
presets = 또는 다음 중 하나로 시작하세요
preset-eight-cards = 카드 여덟 장
preset-one-swap = 교환 1번, 뒤집기 26번
preset-one-cycle = 52장짜리 고리 하나
preset-reversed = 역순
preset-full-sort = 완전 정렬
preset-prisoners = 죄수 100명
preset-sample = 문제의 예제

## Play: the menu and the rounds

menu-stars = 도움 없이 대결에서 이기거나 연습에서 최선의 플레이를 하면 별 셋입니다. 힌트나 무르기를 쓰면 최대 별 둘, 수를 직접 보면 별 하나입니다.
menu-practice = 연습
continue = 이어 하기: { $title } { $level }단계
level-title = { $title }: { $level }단계
level-under-way = 진행 중
attempt-resumed = 하던 곳에서 이어 갑니다.
start-again = 처음부터 다시
attempt-full = 이 도전은 한도인 { $most }수에 이르러 더 둘 수 없습니다.
practice = 연습입니다. 아무것도 저장되지 않습니다.
practice-early = 아직 오지 않은 날이라 이 덱은 연습일 뿐입니다.
practice-result = 내 결과
practice-game = 내 게임
level-cards = 카드 { $cards }장
level-flips = 뒤집기 { $flips }회
level-one-deck = 기억력으로 이기기
level-pen = 고리 없이 펜만으로
level-sabotage = 교환 { $yours }회
stars = 별 3개 중 { $stars }개
all-challenges = 모든 게임
progress = { $rounds }라운드 중 { $round }라운드, { $won }승
progress-flips = 뒤집기: 나 { $cost }, 솔버 { $par }
round-won = 라운드 승리
round-lost = 라운드 패배
round-done = 완료
next-round = 다음 라운드
see-results = 결과 보기
concede = 도전 끝내기
skip = 건너뛰기
call = 막을 수 없음
tool = 도구
tool-pen = 펜
tool-swap = 교환
solver-found = 솔버가 { $card } 카드를 찾았습니다.
solver-missed = 솔버가 { $card } 카드를 놓쳤습니다.
ask-nudge = 힌트
ask-idea = 더 큰 힌트
ask-move = 수 보여 주기
hint-flip = { $position }번 자리를 뒤집으세요.
hint-swap = { $a }번과 { $b }번 자리를 교환하세요.
hint-name = { $card } 카드를 고르세요.
hint-naming = 아직 너무 긴 고리를 찾으세요. 솔버는 그 고리의 카드를 모두 놓칩니다.
hint-undo = 여기서는 이길 수 없습니다. 마지막 교환을 되돌리세요.
hint-done = 충분합니다. 완료를 누르세요.
hint-call = 이 덱은 어떻게 교환해도 부족합니다. “막을 수 없음”을 누르세요.
play-premise = 탐색은 고리를 한 바퀴 도는데, 솔버는 { $flips }회만 뒤집을 수 있습니다.

## The duel

duel = 대결
duel-premise = 한 덱의 고리를 번갈아 자릅니다. 짧은 조각은 자른 사람이 가져가고, 카드가 많은 쪽이 이깁니다.
duel-play = { $rival } 상대하기
duel-continue = 대결 이어 하기
duel-again = 새 덱
duel-opponents = 상대
duel-two-people = 둘이서 하기
duel-send = 링크 보내기
duel-title = 대결: { $rival }
duel-title-daily = { $day }: { $rival }
duel-limit = { $limit }장 이하로 잘라 내면 내 것
duel-take-back = 무르기
rival-hasty = 덜렁이
rival-greedy = 욕심쟁이
rival-careful = 꼼꼼이
rival-cunning = 꾀돌이
rival-perfect = 달인
habit-hasty = 가장 긴 고리만 봅니다
habit-greedy = 늘 가장 많이 가져갑니다
habit-careful = 상대의 응수를 생각합니다
habit-cunning = 네 수 앞을 봅니다
habit-perfect = 실수하지 않습니다
duel-side = { $who ->
        [0] 나
        [1] 솔버
        [2] 1번
       *[3] 2번
    }
duel-cut = { $who ->
        [0] 내
        [1] 솔버
        [2] 1번 플레이어
       *[3] 2번 플레이어
    }가 { $length }장을 { $piece }장과 { $rest }장으로 잘라 { $taken }장을 가져갔습니다.
because-longest = 가장 긴 고리만 보고 다른 고리는 보지 않았습니다.
because-greedy = 한 번에 가져갈 수 있는 최대였습니다.
because-later = 나중에 더 많이 얻으려고 { $most }장을 포기했습니다.
because-safe = 통째로 가져갈 고리를 남기지 않으려고 { $most }장을 포기했습니다.
because-no-better = 더 나은 수를 찾지 못해 통째로 가져갈 고리를 남겼습니다.
because-most-and-safe = 가장 많이 가져가면서 통째로 가져갈 고리도 남기지 않았습니다.
duel-solver-starts = 솔버가 먼저 둡니다.
duel-turn = { $who ->
        [0] 내
        [1] 솔버
        [2] 1번 플레이어
       *[3] 2번 플레이어
    } 차례입니다.
duel-rules = { $who ->
        [0] 내
        [1] 솔버
        [2] 1번 플레이어
       *[3] 2번 플레이어
    } 차례입니다. 한 고리의 두 카드를 교환해 자르세요. { $limit }장 이하인 조각은 자른 사람이 가져가고, 많은 쪽이 이깁니다.
duel-turn-by-link = { $who ->
        [2] 1번 플레이어
       *[3] 2번 플레이어
    } 차례입니다. 이 링크를 받았다면 내 차례이니, 수를 둔 뒤 링크를 돌려보내세요.
duel-rules-title = 규칙
duel-rule-cut = 번갈아 한 고리의 카드 두 장을 교환합니다. 고리가 둘로 잘립니다.
duel-rule-take = { $limit }장 이하를 잘라 내면 가져갑니다.
duel-rule-win = 고리가 남지 않으면 카드가 많은 쪽이 이깁니다.
duel-teach-cut = 한 고리의 두 카드를 교환하면 고리가 둘로 나뉩니다. { $limit }장 이하인 조각은 내 것입니다. 표시된 { $a }번과 { $b }번 자리를 골라 보세요.
duel-teach-whole = 이제 { $length }장짜리 고리를 두 조각 모두 { $limit }장 이하가 되게 자르면 전부 내 것입니다.
duel-teach-beware = 카드를 하나 고르면 가져올 장수가 표시됩니다. 조심하세요. { $double }장 이하인 고리는 통째로 가져갈 수 있습니다.
duel-refused-same = 서로 다른 두 카드를 고르세요.
duel-refused-across = { $a }번과 { $b }번 자리는 서로 다른 고리에 있어서 교환하면 고리가 합쳐집니다. 한 고리에서 둘 다 고르세요.
duel-refused-short = { $position }번 자리는 고리가 { $limit }장 이하라서 게임에서 빠졌습니다. 더 긴 고리에서 고르세요.
duel-nudge = { $double }장 이하인 고리는 통째로 가져갈 수 있습니다. 누가 그런 고리를 남기게 될까요?
duel-idea-take = { $length }장짜리 고리에서 가져올 수 있는 만큼 가져오세요.
duel-idea-wait = { $length }장짜리 고리를 자르되, 지금 가장 많이 가져오려 하지는 마세요.
duel-move = { $a }번과 { $b }번 자리를 교환하면 고리가 { $piece }장과 { $rest }장으로 잘립니다.
duel-winner = { $who ->
        [0] 내
        [1] 솔버
        [2] 1번 플레이어
       *[3] 2번 플레이어
    }가 이겼습니다
duel-no-winner = 무승부
duel-won = { $more } 대 { $fewer }, { $who ->
        [0] 내
        [1] 솔버
        [2] 1번 플레이어
       *[3] 2번 플레이어
    } 승리
duel-drawn = { $more }장씩 무승부
duel-over = { $result }입니다.
duel-no-rings = 이 덱에는 { $limit }장보다 긴 고리가 없어 자를 것이 없습니다. 무승부입니다.
duel-for-three-stars = 도움 없이 이기면 별 셋입니다.

review = 복기
review-close = 복기 닫기
review-play-on = 여기서부터 다시 두기
review-graph = 각 수 뒤에 최선으로 두면 누가 이기는지
review-deal = 시작
review-move = { $number }수: { $outlook }
review-ahead = { $who ->
        [0] 내
        [1] 솔버
        [2] 1번 플레이어
       *[3] 2번 플레이어
    }가 { $cards }장 차로 우세
review-level = 무승부 흐름
review-lines = 이 수 뒤에 둘 다 최선으로 두면 가져가는 장수:
review-played = 이 수
review-instead = 정수
idea-hasty = 덜렁이를 이기려면 최대한 많이 가져가세요. { $double }장 이하인 고리는 통째로 가져갈 수 있습니다.
idea-greedy = 욕심쟁이를 이기려면 { $double }장 이하인 고리를 남기지 마세요. 통째로 가져갑니다.
idea-careful = 꼼꼼이를 이기려면 상대의 최선의 응수를 세어 보세요. 지금 덜 가져가면 상대 몫이 줄기도 합니다.
idea-cunning = 꾀돌이를 이기려면 응수 너머를 보세요. 안전한 수가 바닥난 쪽이 고리를 통째로 내줍니다.
idea-perfect = 달인을 이기려면 처음부터 모든 고리의 안전한 수를 세어, 상대가 먼저 바닥나게 하세요.
review-best = 이보다 나은 수는 없었습니다.
review-slip = { $cards }장을 손해 봤지만 결과는 달라지지 않았습니다.
review-blunder = 이 수로 더 나은 결과를 놓쳤습니다.
review-decisive = 이 수가 승부를 갈랐습니다.
review-better = { $a }번과 { $b }번 자리를 교환해 { $length }장을 { $piece }장과 { $rest }장으로 자르는 편이 낫습니다.
flaw-missed = { $length }장짜리 고리를 통째로 가져올 수 있었습니다.
flaw-left = 상대가 통째로 가져갈 { $length }장짜리 고리를 남겼습니다.
flaw-later = 안전한 수가 먼저 바닥나서, 상대가 고리째 가져가는 카드가 { $needed }장이 아니라 { $given }장이 됩니다.
flaw-fewer = 그 뒤에 남는 수로는 더 적게 가져오게 됩니다.

daily = 오늘의 덱
daily-today = { $day }, 상대는 { $rival }입니다. 모두에게 같은 덱이고 주말로 갈수록 어려워집니다.
daily-play = 오늘의 덱 하기
daily-return = 오늘의 덱 열기
daily-share = 결과 공유
daily-streak = { $streak }일 연속
daily-earlier = 지난 날짜
daily-this-week = 이번 주만
daily-month-before = 이전 달
daily-month-after = 다음 달
daily-day-won = { $day }: 별 3개 중 { $stars }개
daily-day-unfinished = { $day }: 아직 안 끝남
daily-finish = { $day }의 덱 마저 하기
daily-day-played = { $day }: 해 봤지만 아직 못 이김
boast-title = 카드 트릭 { $date }, { $level }단계
boast-won = { $yours }–{ $theirs } 승리 { $stars }
boast-drawn = { $yours }–{ $theirs } 무승부
boast-lost = { $yours }–{ $theirs } 패배
boast-moves = 내 수: { $marks } (● 최선, ◐ 실수, ○ 패착)

## The class: its parts, and the projector

class-title = 수업
class-run = 수업 열기
class-run-why = 학생마다 자기 휴대폰으로 찾고, 프로젝터는 모두가 함께 이기고 지는 모습을 보여 줍니다.
class-join-why = 학생용: 화면에 나온 코드를 입력하거나, 있던 방으로 돌아갑니다.
class-rehearse = 리허설
class-rehearse-why = 가상의 학생들과 같은 수업을 해 봅니다. 서버가 필요 없습니다.
class-rehearsal = 리허설: 가상의 학생입니다
class-student = 학생 { $label }
class-solver = 솔버
class-no-code = 실제 수업에서는 여기에 QR 코드가 나옵니다.
class-no-server = 실시간 수업에는 선생님의 서버가 필요한데, 이 페이지는 서버 없이 열렸습니다. 서버가 출력한 링크나 프로젝터의 코드를 쓰세요.
class-connecting = 연결하는 중…
class-lost = 연결이 끊겨 다시 시도하고 있습니다. 이미 반영된 것은 그대로 남습니다.
part-lobby = 대기실
part-predict = 예상하기
part-guess = 찍어 보기
part-together = 다 함께
part-follow = 따라가기
part-swap = 교환하기
part-again = 한 번 더
part-finale = 피날레
part-ticket = 마무리 퀴즈
slide-lobby = 우리 모두 자기 카드를 찾을 수 있을까요?
slide-guess = 마음대로 자기 카드를 찾으세요
slide-together = 이번에는 카드를 따라가세요
slide-follow = 운이었을까요?
slide-stand-up = 못 찾은 사람은 일어나세요
slide-swap = 교환 한 번. 어디를 자를까요?
slide-cut = 교환 한 번이 고리를 둘로 자릅니다
slide-again = 같은 덱, 교환 한 번 뒤
slide-finale = 우리의 확률은 얼마였을까요?
class-scan = 코드를 스캔하거나 아래 주소로 들어오세요
class-address = 이 컴퓨터의 주소
class-unreachable = 이 주소는 이 컴퓨터에서만 열립니다.
class-nobody = 아직 아무도 들어오지 못했습니다. 휴대폰이 이 컴퓨터와 같은 와이파이에 있어야 하고, 방화벽도 허용해야 합니다. 학교 네트워크가 기기를 서로 막는다면 호스팅된 사본에서 손들기 수업을 하세요.
class-joined = { $students }명이 들어왔습니다.
class-locked = 방이 잠겼습니다
class-premise = 섞어서 덮은 덱이 하나 있습니다. 각자 자기 카드를 찾아야 하고, 절반까지 뒤집을 수 있습니다.
class-question = 우리 모두가 자기 카드를 찾을 확률은 얼마일까요?
class-a-third = 약 3분의 1
class-vote = 휴대폰으로 투표하세요.
class-voted = / { $all }명 투표
class-vote-kept = 답은 마지막에 나옵니다.
class-guessing = { $flips }번 뒤집을 수 있습니다. 모두가 자기 카드를 찾아야 우리 반이 이깁니다.
class-guessed = { $cards }장 중 { $flips }장을 뒤집으면 절반쯤이 찾습니다. 모두가 찾는 것은 동전 앞면이 그만큼 연달아 나오는 것과 같습니다.
class-following = 자기 번호에서 시작해 카드가 가리키는 자리로 가세요. { $flips }번 뒤집을 수 있습니다.
class-together-won = 더 뒤집은 사람도, 도와준 사람도 없었습니다.
class-who-failed = 누가 실패했고, 무엇이 같을까요?
class-long-ring = 모두 한 고리에 있습니다. { $longest }장이라 { $flips }번으로는 돌 수 없습니다.
class-short-rings = 가장 긴 고리가 { $longest }장이라 { $flips }번이면 모두 한 바퀴 돕니다.
class-unfinished = { $unfinished }명은 끝내지 못했습니다.
class-chosen = 이 덱은 섞은 것이 아니라 고른 것입니다.
class-chosen-to-win = 이 덱은 이기도록 고른 것입니다.
class-chosen-to-lose = 이 덱은 지도록 고른 것입니다.
class-found = / { $all }명이 찾았습니다
class-spare = 남는 번호 { $spare }개는 솔버가 찾습니다.
class-all-win = 모두 성공
class-all-would-win = 끝까지 가면 모두 성공
class-all-lose = 우리 반은 실패
class-last-find = 마지막 카드를 찾은 사람: { $name }
class-climax = 교환 한 번에 { $all }명 중 { $all }명.
class-mend = { $longest }장짜리 고리는 { $flips }번으로 돌 수 없습니다. 어떤 교환 한 번이면 될까요?
class-proposed = / { $all }명 제안
class-mended = { $a }번과 { $b }번 자리를 교환하니 둘로 잘려, 이제 { $flips }장보다 긴 고리가 없습니다.
class-not-mended = { $a }번과 { $b }번 자리를 교환하면 { $longest }장짜리 긴 고리가 남습니다.
finale-premise = 섞은 덱에서 { $hunters }명 모두가 자기 카드를 찾을 확률입니다.
finale-guessing = 찍기
finale-following = 카드 따라가기
finale-swap = 교환 한 번 뒤
finale-one-in = { $odds }분의 1
finale-about-one-in = 약 { $odds }분의 1
finale-always = 항상
finale-guessing-why = 한 사람마다 { $cards }분의 { $flips }, 그것이 { $hunters }번
finale-following-why = { $flips }장보다 긴 고리가 없을 확률 { $chance }
finale-swap-why = { $flips }장보다 긴 고리는 하나뿐이고, 교환이 반으로 자릅니다
finale-vote = 우리의 투표
finale-moral = 덱은 고리로 이루어져 있고, 교환은 고리 하나를 둘로 자릅니다.
class-ticket = 휴대폰에서 { $count }문제에 답하세요.
class-answered = / { $all }명 제출
class-play-again = 다시 재생
class-next = 다음: { $part }
class-show-votes = 투표 결과 보기
class-end-hunt = 찾기 끝내기
class-untangle = 엉킨 선 풀기
class-best-swap = 가장 좋은 교환 하기
class-another-swap = 다른 교환 해 보기
class-reveal = 공개: { $way }
class-review = { $number }번 문제 풀이
class-show-answer = 정답 보기
class-leave = 프로젝터에서 나가기
class-full-screen = 전체 화면
class-invite = QR 코드 보이기
class-hide-invitation = QR 코드 숨기기
class-teachers-view = 교사 화면
class-claim = { $name } 학생이 다른 브라우저에서 자리를 돌려 달라고 합니다.
class-claim-grant = 돌려주기
class-claim-refuse = 거절

## The class: the teacher's view

class-parts = 수업 순서
class-open-projector = 프로젝터
class-on-projector = 프로젝터 화면
class-vote-again = 다시 투표
class-new-deck = 새 덱
class-proposals = 학생들의 제안
class-supporters = { $supporters }명
class-swap-works = 성공
class-swap-fails = 실패
class-waiting-for = { $count }명 기다리는 중
class-flips-so-far = { $name }: { $flips ->
        [0] 시작 전
       *[other] { $flips }번
    }
class-absent = 자리 비움: { $count }명
class-clear-absent = 자리 비움 정리
class-hide-names = 이름 숨기기
class-lock = 방 잠그기
class-name = 수업 이름
class-phone = 학생 휴대폰
class-results = 결과
class-column-name = 이름
class-found-in = { $flips }번째
class-unfinished-at = 미완료 ({ $flips })
class-remove = { $name } 내보내기
class-is-removed = 내보냄
class-save = 결과 저장
class-end-ask = { $classes ->
        [1] 수업 끝내기…
       *[other] 수업 { $classes }개 끝내기…
    }
class-end-why = 이름과 답이 영구히 삭제됩니다. 필요하면 결과를 먼저 저장하세요.
class-size = { $students }명
class-end = 끝내고 삭제
class-notes = 진행 메모
class-notes-time = { $part }: 약 { $minutes }분
notes-lobby = 학생들이 코드를 스캔하고 이름을 입력합니다.
notes-lobby-say = 이렇게 말해 보세요. 우리는 죄수이고, 한 사람도 빠짐없이 자기 카드를 찾아야 풀려납니다.
notes-lobby-tip = 프레젠터는 어느 창에서나 작동하고, 뒤로 버튼은 무엇이든 되돌립니다. 늦게 온 학생도 언제든 들어올 수 있습니다.
notes-predict = 모두가 성공할 확률에 투표합니다.
notes-predict-say = 물어보세요. 한 사람이 찾을 확률은? 두 사람 모두는?
notes-predict-tip = 아직 알려 주지 마세요. 투표는 피날레에 다시 나옵니다.
notes-guess = 각자 자기 번호를 찾고, 절반쯤이 성공합니다.
notes-guess-say = 물어보세요. 한 사람의 확률을 높일 방법이 있을까요? 없습니다.
notes-guess-tip = 모두 끝내면 저절로 끝납니다. 마지막 한 명까지 기다릴 필요는 없습니다.
notes-together = 카드를 따라가서 모두가 성공합니다.
notes-together-say = 말해 주세요. 자기 번호의 자리로 가세요. 그 카드가 다음 자리를 알려 줍니다.
notes-together-tip = 화면과 함께 소리 내어 세고 마지막 학생을 기다리세요. 이기도록 고른 덱입니다.
notes-follow = 다른 덱에서는 많이 실패하고, 그들은 모두 한 고리에 있습니다.
notes-follow-say = 성공한 학생에게 몇 번 뒤집었는지 물어보세요. 그런 다음 선을 풀고 실패한 학생을 일으켜 세우세요.
notes-follow-tip = 첫 덱은 지도록 고른 것입니다. 새 덱은 그냥 섞은 것입니다.
notes-swap = 고리를 보고 교환을 하나 제안합니다.
notes-swap-say = 물어보세요. 한 고리 안에서 교환하면 어떻게 될까요? 두 고리 사이에서는요?
notes-swap-tip = 실패하는 제안을 먼저 해 보세요. 리모컨은 성공하는 제안 중 가장 인기 있는 것을, 없으면 솔버의 수를 둡니다.
notes-again = 고친 덱에서 다시 찾고, 모두가 성공합니다.
notes-again-say = 말해 주세요. 서 있는 사람은 카드를 찾으면 앉으세요.
notes-again-tip = 마지막 학생이 찾을 때까지 기다리세요. 화면이 가득 찹니다.
notes-finale = 세 확률이 투표 결과 위에 나란히 나옵니다.
notes-finale-say = 물어보세요. 따라가도 한 사람의 운은 그대로인데 무엇이 달라졌을까요? 이제 함께 이기고 함께 집니다.
notes-finale-tip = 공개하기 전마다 짐작하게 하세요. 일반적으로 교환 S번과 뒤집기 T번이면 (S + 1) × T장까지 충분합니다.
notes-ticket = 세 문제에 답하고 하나씩 풀이합니다.
notes-ticket-say = 가장 많은 오답이 재생되기 전에 누군가 그 이유를 말하게 하세요.
notes-ticket-tip = 수업을 끝내면 결과가 삭제되니 먼저 저장하세요.
notes-hands-lobby = 학생들이 코드를 스캔하고 자기 출석 번호를 누릅니다.
notes-hands-lobby-tip = 프로젝터 화면에서 결석한 학생의 번호를 누르세요. 휴대폰이 없는 학생은 옆 친구 휴대폰에서 번호를 바꿔 번갈아 씁니다.
notes-hands-count = 학생들은 코드를 입력해 넘어갑니다. 든 손을 세어 입력하세요.
notes-hands-hunt = 학생들이 코드를 입력하고 찾습니다. 끝나면 다음 클릭으로 모든 찾기가 화면에 재생됩니다.
notes-hands-swap = 학생들이 교환을 말합니다. 화면에서 구슬 두 개를 고르거나, 프레젠터로 솔버의 교환을 하세요.
notes-hands-ticket = 코드를 입력하면 각자의 문제가 나오고, 선생님께 보낼 링크가 생깁니다. 퀴즈 채점에 링크를 붙여 넣으세요.

## The class: starting one

guide-premise = 학생들이 한 덱에서 각자 자기 번호를 찾다가 함께 실패하고, 교환 한 번 뒤에는 모두 성공합니다.
guide-start-live = 수업 시작
guide-start-hands = 손들기 수업 시작
guide-resume-hands = 지난 손들기 수업으로 돌아가기
guide-others-live = 휴대폰이 이 서버에 닿지 못하면, 호스팅된 Card Trick 사본에서 같은 수업을 손들기로 할 수 있습니다.
guide-others-hands = 브라우저가 있는 휴대폰만 있으면 됩니다. 실시간 결과를 보려면 학교 서버의 교직원 링크나 노트북의 Card Trick 프로그램을 쓰세요.
guide-others-file = 휴대폰은 컴퓨터의 파일을 열 수 없으니, 실제 수업에는 호스팅된 Card Trick 사본, 학교 서버, 또는 노트북의 프로그램을 쓰세요.
guide-download = 프로그램 내려받기
guide-with-phones = 휴대폰과 함께하는 45분
guide-without-phones = 프로젝터만으로 하는 45분
guide-minutes = { $minutes }분
plan-perform = 마술 보여 주기
plan-perform-what = 학생이 카드를 하나 말하게 하세요. 그 카드가 나옵니다. 방법을 묻되 알려 주지는 마세요.
plan-rings = 찍기에서 고리까지
plan-rings-what = 첫 장을 52장짜리 덱까지 진행합니다. 누르기 전마다 손을 들게 하세요.
plan-worksheet-what = 짝과 함께 풉니다. 먼저 끝낸 짝은 대결을 해 봅니다.
plan-rule-what = 교환 횟수를 세고 그 규칙을 찾습니다.
plan-prisoners-what = 같은 배열에서 찍는 쪽과 따라가는 쪽을 비교합니다.
plan-ticket-what = 연습 문제 다섯 개입니다.
classes = 내 수업
classes-none = 아직 시작한 수업이 없습니다.
classes-date = 날짜
classes-students = 학생 수
classes-right = 정답률 { $share }
classes-tick = { $name } 선택
classes-own-link = 다른 브라우저에서 쓰기
classes-others = 이 브라우저에서 다른 링크로 연 수업 보기
classes-own-link-why = 이 링크는 어느 브라우저에서나 내 수업을 엽니다. 안전하게 보관하고 아무에게도 주지 마세요.
classes-sign-out = 로그아웃
classes-sign-out-ask = 로그아웃…
classes-sign-out-why = 로그아웃하기 전까지는 이 브라우저를 쓰는 누구나 내 수업을 열 수 있습니다. 다시 들어오려면 이 링크가 필요하니 먼저 보관하세요.
classes-sign-out-others = 이 브라우저에는 다른 링크로 연 수업도 있으며, 그 링크도 함께 지워집니다.

## The class: a student's phone

join = 들어가기
join-title = 수업 참여
join-room = { $room } 방
join-code = 프로젝터에 나온 코드
join-name = 이름
join-not-a-code = 코드는 모음과 숫자가 없는 영문 다섯 글자입니다.
join-another = 코드 입력
join-name-taken = { $name } 이름으로 이미 들어와 있습니다. 본인인가요?
join-same-person = 네, 내 자리를 돌려받을래요
join-another-person = 아니요, 이름만 같아요
join-awaiting = 선생님께 자리를 돌려 달라고 말하세요.
join-turned-down = 그 자리를 받지 못했습니다.
join-moved = 자리가 다른 브라우저로 옮겨졌습니다.
class-removed = 선생님이 방에서 내보냈습니다.
phone-waiting = 서버를 기다리는 중…
phone-teacher-away = 선생님 페이지가 닫혀 있습니다. 한 것은 그대로 남습니다.
share-join-why = 학생들이 이 링크로 방에 들어옵니다.
link-not-a-room = 링크의 “room” 값이 “{ $word }”입니다. 방 코드는 모음이 없는 영문 다섯 글자입니다.
phone-welcome = 들어왔습니다. 프로젝터에서 이름을 찾아보세요.
phone-look-up = 프로젝터를 보세요.
phone-voted = 반영되었습니다. 아직 바꿀 수 있습니다.
phone-guess = 내 카드는 { $card }번입니다. 아무 카드나 뒤집어 보세요.
phone-start = 내 카드는 { $card }번입니다. 번호가 같은 { $next }번 자리에서 시작하세요.
phone-go-on = { $last } 카드가 나왔으니 { $next }번 자리로 가세요.
phone-won = 찾았습니다
phone-lost = 못 찾았습니다
phone-found = { $flips }번 만에 { $card } 카드를 찾았습니다.
phone-missed = { $card } 카드가 나오기 전에 뒤집기를 다 썼습니다.
phone-stopped = 찾기가 끝났습니다.
phone-propose = 둘을 골라 교환을 제안하세요.
phone-proposed = { $a }번과 { $b }번 자리를 제안했습니다. 다시 골라도 됩니다.
phone-handed-in = 제출했습니다. 답은 프로젝터에 나옵니다.
phone-right = 정답: { $right }
phone-wrong = 내 답 { $given }, 정답 { $right }
phone-unanswered = 정답은 { $right }
denied-no-name = 이름을 먼저 입력하세요.
denied-long-name = 이름은 { $most }자까지 쓸 수 있습니다.
denied-locked = 선생님이 방을 잠갔습니다.
denied-full = 방이 가득 찼습니다. { $most }명까지 들어올 수 있습니다.
denied-late = 수업이 이미 넘어가서 반영되지 않았습니다.
denied-off-trail = 카드를 따라 { $position }번 자리로 가세요. 횟수는 줄지 않았습니다.
denied-unreadable = 서버가 요청을 이해하지 못했습니다.
denied-no-room = 이 코드의 방이 없습니다. 잘못 입력했거나 수업이 끝났을 수 있습니다.
denied-ended = 수업이 끝났고 이름과 답은 삭제되었습니다.
denied-key = 이 서버에서는 선생님만 수업을 진행할 수 있습니다. 서버가 출력한 교사용 링크나 교직원 링크를 여세요.
denied-not-yours = 그 일을 할 권한이 없습니다.
denied-rooms = 서버의 방이 한도인 { $most }개입니다. 먼저 하나를 끝내세요.
denied-guesses = 이 네트워크에서 틀린 코드가 너무 많이 들어왔습니다. 잠시 기다리거나 QR 코드를 스캔하세요.
denied-tabs = 이 수업이 너무 많은 탭에 열려 있습니다. 하나를 닫으세요.
denied-fast = 1초에 { $most }개가 넘는 메시지를 보냈습니다. 다시 연결합니다.
denied-long = 메시지는 { $most }KB까지입니다.
denied-version = 페이지와 서버의 버전이 다릅니다. 새로 고치세요.
denied-not-saved = 서버가 저장하지 못해 반영되지 않았습니다. 디스크가 가득 찼다면 공간을 비우고 다시 하세요.
denied-name-taken = 방에 같은 이름이 이미 있습니다.

## The class: a show of hands

hands-register = 출석부의 학생 수
hands-lobby = 코드를 스캔하고 자기 출석 번호를 누르세요. 결석한 번호는 선생님이 누릅니다.
hands-mark-absent = 학생 { $number } 결석
hands-pick-number = 자기 출석 번호를 누르세요
hands-share-phone = 휴대폰을 같이 쓰려면 번갈아 하면서 위의 번호를 눌러 바꾸세요.
hands-welcome = 들어왔습니다. 화면에 코드가 나오면 아래에 입력하세요.
hands-code = 코드
hands-next-code = 다음 코드
hands-go = 이동
hands-not-digits = 코드는 { $digits }자리 숫자입니다.
hands-unknown-code = 화면의 코드가 아닙니다. 숫자를 하나씩 확인하세요. 맞다면 QR 코드를 다시 스캔하세요.
hands-vote = 코드를 입력하고 답을 고른 뒤, 그 답을 부르면 손을 드세요.
hands-voted = 선생님이 이 답을 부르면 손을 드세요.
hands-guess = 찾았으면 손을 드세요.
hands-found = 찾아서 손 든 사람
hands-show = 결과 보기
hands-playing = 각자의 찾기가 어떻게 될지는 덱만으로 정해집니다.
hands-proposed = { $a } 자리와 { $b } 자리를 골랐습니다. 큰 소리로 말하세요.
hands-ticket = 코드를 입력하고 자기 문제에 답한 뒤, 받은 링크를 선생님께 보내세요.
hands-mark-tickets = 퀴즈 채점

## The exit ticket, and homework

ticket-flips = { $card } 카드를 찾습니다. { $start }번 자리에서 시작해 카드를 따라가면 몇 번 뒤집어야 할까요?
ticket-fail = 학생 { $cards }명이 이 덱에서 { $flips }번씩 카드를 따라갑니다. 몇 명이 실패할까요?
ticket-swap = { $a } 자리와 { $b } 자리의 카드를 교환합니다. 그러면 가장 긴 고리는 몇 장일까요?
ticket-commonest = { $students }명의 답 { $wrong }: { $why }.
ticket-which = 어느 답이 맞을까요? 왜 그럴까요?
ticket-tempting = 빠지기 쉬운 답 { $wrong }: { $why }.
ticket-flips-why = 고리의 카드마다 한 번씩, { $right }번입니다.
ticket-fail-why = 누구나 한 바퀴를 다 돌아야 하므로 긴 고리의 { $right }명 모두 실패합니다.
ticket-swap-why = 교환이 고리를 둘로 자르고, 긴 쪽은 { $right }장입니다.
mistake-last-flip = 마지막 뒤집기를 빠뜨린 답
mistake-start-twice = 출발점을 두 번 센 답
mistake-every-card = 모든 카드를 지난다고 본 답
mistake-far-end = 횟수를 넘는 카드만 센 답
mistake-half = 찍을 때처럼 절반이라고 본 답
mistake-everyone = 짧은 고리까지 센 답
mistake-no-change = 고리가 그대로라고 본 답
mistake-two-cards = 두 카드가 고리에서 빠진다고 본 답
mistake-shorter-piece = 짧은 쪽을 고른 답
mistake-miscounted = 잘못 센 답
homework = 숙제
homework-why = 링크 하나를 공유하세요. 학생이 링크를 돌려보내면 채점표가 나옵니다.
homework-title = 세 문제와 한 문장
homework-intro = 각자 자기 카드를 찾습니다. 자기 번호의 자리에서 시작해 카드가 가리키는 곳으로 가세요. 덱은 사람마다 다르고, 시험이 아닙니다.
homework-learn = 수업을 놓쳤나요? 먼저 마술을 배우세요.
homework-start = 시작
homework-resume = { $name } 이름으로 계속
homework-why-it-works = 한 문장으로: 왜 교환 한 번이면 모두가 이길까요?
homework-too-long = { $length }자입니다. 문장은 { $most }자까지 쓸 수 있습니다.
homework-finish = 끝내고 링크 받기
homework-hand-in = 이제 이 링크를 선생님께 보내세요
homework-hand-in-how = 답은 링크 안에 있고, 아직 아무것도 보내지 않았습니다. 메일이나 과제 제출란에 통째로 붙여 넣으세요.
homework-link = 제출할 링크
unsaved-homework = 브라우저 저장소가 가득 찼거나 차단되어, 이 작업은 페이지를 닫으면 사라집니다.
receipt-title = { $name } 학생의 답
receipt-whole = 과제 { $assignment }의 온전한 링크입니다. 본인 것이라면 선생님께 보내세요.
receipt-add = 선생님입니다: 채점하기
marks-title = 과제 { $assignment }
marks-new = 새 과제
marks-how = 학생마다 자기 덱으로 세 문제에 답하고 한 문장을 쓴 뒤 링크를 보냅니다. 채점 결과는 이 브라우저에 남습니다.
marks-no-exam = 시험이 아닙니다. 학생은 다시 풀거나, 아무 이름이나 쓰거나, 자기 링크를 채점해 볼 수 있습니다.
marks-share = 학생들에게 이 링크를 주세요
marks-paste = 돌려받은 것을 붙여 넣으세요
marks-paste-how = 메일을 통째로, 한 번에 { $megabytes } MB까지 넣을 수 있습니다.
marks-read = 링크 찾기
marks-too-long = { $megabytes } MB가 넘어 읽지 않았습니다. 나누어 붙여 넣으세요.
marks-no-links = 제출 링크가 없습니다. 학생의 링크에는 “homework?work=”가 들어 있습니다.
marks-added = 학생 { $count }명의 답을 추가했습니다.
marks-repeats = 링크 { $count }개는 중복이라 두 번 세지 않았습니다: { $names }.
marks-other-assignment = { $name } 학생의 링크는 다른 과제의 것이라 그 표에 넣었습니다:
marks-unread = 링크 { $count }개를 읽지 못했습니다.
marks-damaged = { $line }번째 줄의 링크가 잘렸거나 바뀌어 손상되었습니다. 다시 받으세요.
marks-damaged-from = { $line }번째 줄의 링크가 잘렸거나 바뀌어 손상되었습니다. { $name } 학생의 것 같으니 다시 받으세요.
marks-newer = { $line }번째 줄의 링크는 더 새로운 Card Trick의 것입니다. 새로고침하고 다시 붙여 넣으세요.
marks-count = 제출: { $count }명
marks-separator = 열 구분 기호
marks-commas = 쉼표
marks-semicolons = 세미콜론
marks-save = CSV로 저장
marks-score = 점수
marks-flips = 1. 뒤집는 횟수
marks-fail = 2. 실패하는 사람 수
marks-swap = 3. 교환한 뒤
marks-sentence = 되는 이유
marks-wrong = { $given } (정답 { $right })
marks-namesake = 동명이인이거나 다시 푼 것
marks-delete-ask = 이 과제 삭제…
marks-delete-why = 이 브라우저에서 이름과 답을 지웁니다. 필요하면 먼저 CSV를 저장하세요.
marks-delete = 삭제
link-damaged-hand-in = 이 제출 링크는 잘렸거나 바뀌어 손상되었습니다.
link-newer-hand-in = 이 제출 링크는 더 새로운 Card Trick의 것입니다.

## Play: Find the card

find-title = 카드 찾기
find-goal = 솔버가 미리 카드를 몇 장 교환해 두었고, 목표 다섯 장을 모두 찾습니다. 똑같이 해내세요.
find-goal-one-deck = 한 덱에서 목표 다섯 장을, 본 것을 잊어버리는 솔버보다 적게 뒤집어 찾으세요.
find-same-deck = 같은 덱을 다시 덮었습니다. 이 카드를 전에 본 적이 있나요?
find-solvers-flips = 솔버는 { $count }회 뒤집었습니다: { $flips }
find-same-flips = 솔버도 똑같이 뒤집습니다.
find-dead-end-missed = 목표 다섯 개를 모두 찾아야 이기므로, 이번 도전은 더 이상 이길 수 없습니다.
find-dead-end-flips = 남은 라운드를 한 번씩에 끝내도 솔버보다 적게 뒤집을 수 없어서, 이번 도전은 더 이상 이길 수 없습니다.
find-nudge = 카드마다 짝이 되는 자리가 있습니다. 카드가 무엇을 알려 주고 있을까요?
find-idea = 목표와 짝이 되는 자리에서 시작하세요. 그다음에는 항상 뒤집은 카드가 가리키는 자리로 가세요.
find-nudge-one-deck = 덱은 바뀌지 않고, 찾을 때마다 목표가 아닌 카드도 보게 됩니다.
find-idea-one-deck = 본 적이 있는 카드는 바로 뒤집으세요. 그 밖의 카드는 짝이 되는 자리에서 시작해 카드가 가리키는 대로 가세요.

## Play: Make the swaps

swaps-title = 교환하기
swaps-goal = 솔버가 가장 어려운 목표도 찾을 수 있게, 세 번 연속으로 교환하세요.
swaps-prompt = 교환 { $left }회로 { $flips }장보다 긴 고리를 없애세요. 카드 두 장을 고르거나 고리를 가로질러 그으세요.
swaps-prompt-pen = 교환 { $left }회로 { $flips }장보다 긴 고리를 없애세요. 펜으로 카드를 고르면 그 고리에 번호가 붙습니다. 그런 다음 교환으로 바꾸세요.
swaps-used = 교환을 다 썼습니다. 완료를 누르면 솔버가 가장 어려운 목표를 찾습니다.
swaps-dead-end = 이 고리들에는 교환이 { $need }회 더 필요한데 남은 교환은 { $left }회입니다. 되돌리거나, 완료를 눌러 도전을 끝내세요.
swaps-nudge = 한 고리 안에서 교환하면 둘로 나뉩니다. 남는 교환이 없으니 어느 조각도 { $flips }장보다 짧으면 안 됩니다.
swaps-idea = 너무 긴 고리에서, 정확히 { $flips }칸 떨어진 두 자리를 교환하세요.

## Play: Stump the solver

stump-title = 솔버 막기
stump-goal = 네 번 연속으로, 솔버가 놓치도록 덱을 망치거나 막을 수 없다고 선언하세요.
stump-prompt = { $left ->
        [0] 교환을 다 썼습니다.
       *[other] 고리를 이을 교환이 { $left }회 있습니다.
    } 그다음 솔버는 교환 { $solvers }회로 모든 고리를 { $flips }장 이하로 자릅니다.
stump-name = 솔버가 할 수 있는 일은 다 했습니다. 솔버가 놓칠 카드를 고르세요.
stump-nudge = 두 고리 사이에서 교환하면 하나로 이어집니다. 어떤 길이끼리 이어야 솔버가 한 번 더 잘라야 할까요? 가장 긴 것이 늘 최선은 아닙니다.
stump-idea = 각 고리의 길이에서 { $flips } 이하가 남을 때까지 { $flips }씩 빼세요. 두 나머지의 합이 { $flips }보다 클 때만 솔버에게 교환이 한 번 더 필요합니다.

## Play: the results

results-won = { $title } { $level }단계: 승리
results-lost = { $title } { $level }단계: 다음 기회에
results-drawn = { $title } { $level }단계: 무승부
results-best = 최선의 플레이
next-level = 다음 단계
play-again = 다시 하기
summary-flips = { $cost }회 뒤집어 { $rounds }장 중 { $rounds_won }장을 찾았습니다. 솔버는 { $par }회 만에 모두 찾았습니다.
summary-swaps = { $rounds }판을 모두 이겼고, 되돌린 것까지 { $cost }회 교환했습니다. 기준은 { $par }회입니다.
summary-sabotage = { $rounds }판을 모두 이겼습니다. 막을 수 있는 판에서는 되돌린 것까지 { $cost }회 교환했습니다. 기준은 { $par }회입니다.
summary-streak = { $rounds }판을 모두 이겨야 하는데 { $lost }번째 판에서 졌습니다.
summary-hints = { $hints ->
        [0] 힌트를 쓰지 않았습니다.
       *[other] 힌트를 { $hints }회 썼습니다.
    }
summary-not-fewer = 이기려면 솔버보다 적게 뒤집어야 합니다.
summary-without-hints = 별 셋을 받으려면 힌트 없이 해 보세요.
advice-flips = 별 셋을 받으려면 솔버보다 많이 뒤집지 마세요.
advice-remember = 별 셋을 받으려면 본 적이 있는 카드는 바로 뒤집고, 그 밖의 카드는 카드가 가리키는 대로 찾으세요. 이 덱에서는 { $perfect }회면 됩니다.
advice-no-undo = 별 셋을 받으려면 교환을 되돌리지 마세요.
advice-no-hints-either = 힌트도 쓰지 않아야 합니다.
results-round = 라운드
results-round-won = { $round } 승
results-round-lost = { $round } 패
results-yours = 내 플레이
results-solvers = 솔버의 플레이
results-replay = 테이블에서 다시 보기
results-flips = { $count ->
        [0] 뒤집기 없음.
       *[other] 뒤집기 { $count }회: { $flips }
    }
results-swap = { $a }번과 { $b }번 자리 교환.
results-solvers-swap = 솔버가 { $a }번과 { $b }번 자리 교환.
results-solvers-flips = 이어서 솔버의 뒤집기: { $flips }
results-no-swaps = 교환 없음.
difference-followed = 솔버와 똑같이 했습니다. 목표와 짝이 되는 자리에서 시작해 카드가 가리키는 대로 갔습니다.
difference-no-flip = 한 장도 뒤집기 전에 포기했습니다. 솔버는 목표와 짝이 되는 자리에서 시작해 카드가 가리키는 대로 갑니다.
difference-stopped = 솔버와 같은 길로 가다가 { $short_by }회를 남기고 포기했습니다.
difference-start = { $yours }번 자리에서 시작했습니다. 솔버는 목표와 같은 { $solvers }번 자리에서 시작해 카드가 가리키는 대로 갑니다. 그 길은 반드시 목표에 닿습니다.
difference-strayed = { $flip }번째에 { $yours }번 자리로 갔습니다. 솔버는 앞 카드가 가리킨 { $solvers }번 자리로 갔습니다.
difference-remembered = 전에 본 카드였고 솔버는 처음부터 다시 찾기 때문에, { $saved }회를 아꼈습니다.
difference-forgot = 이 카드는 { $round }라운드에 { $position }번 자리에서 봤습니다. 기억했다면 한 번이면 됩니다.
difference-clean = 낭비한 교환 없이 모든 고리가 정확히 { $flips }장이 되었습니다.
difference-unused = 교환을 남긴 채 멈춰서 { $longest }장짜리 고리가 남았습니다. 뒤집기 { $flips }회에는 너무 깁니다.
difference-uneven = { $swap }번째 교환으로 { $one }장과 { $other }장짜리 고리가 생겼습니다. 남는 교환이 없으니 매번 { $flips }의 배수만큼 잘라야 합니다.
difference-needless = { $swap }번째 교환은 이미 충분히 짧은 { $length }장짜리 고리를 잘랐습니다.
difference-joined = { $swap }번째 교환은 아무것도 자르지 못했습니다. 한 고리 안에서 교환해야만 잘립니다.
difference-stumped = 이 덱에는 교환이 { $need }회 필요해서 솔버가 감당하지 못했습니다.
difference-target = 고른 카드는 { $length }장짜리 고리에 있어 충분히 돌 수 있었습니다. { $longest }장짜리 고리의 카드라면 어느 것이든 이겼습니다.
difference-mild = { $need ->
        [0] 이 덱에는 교환이 필요 없었습니다.
       *[other] 이 덱에는 교환이 { $need }회만 필요했습니다.
    } 최선은 솔버가 가진 것보다 많은 { $best }회가 필요하게 만드는 것이고, 그 첫 교환은 { $one }장과 { $other }장짜리 고리를 잇습니다.
difference-wrong-call = 솔버를 막을 수 있었습니다. 최선은 솔버가 가진 것보다 많은 { $best }회의 교환이 필요하게 만드는 것이고, 그 첫 교환은 { $one }장과 { $other }장짜리 고리를 잇습니다.
difference-right-call = 옳은 판단입니다. 가장 잘 이어도 교환 { $best }회면 되고, 솔버는 그만큼 가지고 있습니다.
difference-missed-call = 이 덱에서는 솔버를 막을 수 없었습니다. 가장 잘 이어도 교환 { $best }회면 되고, 솔버는 그만큼 가지고 있습니다.

## The Table

toolbar-summary = 카드 { $cards }장 · 교환 { $swaps }회 · 뒤집기 { $flips }회
game-settings = 게임 설정
seats-summary = { $first }, { $second }
solver-plays-both = 솔버가 두 역할
solver-swaps = 교환은 솔버
you-swap = 교환은 나
program-swaps = 교환은 프로그램
solver-flips = 뒤집기는 솔버
you-flip = 뒤집기는 나
program-flips = 뒤집기는 프로그램
settings-close = 설정 닫기
setting-key = 키
solver-what = 솔버는 컴퓨터이며, 어느 역할이든 맡을 수 있습니다.
dare = 내가 { $swaps }번 교환합니다. 그러면 아무것도 못 본 짝이 어떤 카드든 { $flips }번 안에 찾아냅니다.
player-sees = 카드를 봅니다
player-blind = 못 봅니다
perform-swap = 교환 { $count }: { $a }번 자리의 { $one } 카드와 { $b }번 자리의 { $other } 카드를 맞바꾸세요.
perform-done = 바꿨습니다
coach-start = 목표와 같은 { $position }번 자리에서 시작해, 카드가 가리키는 자리로 계속 가세요.
coach-strayed = 그 카드는 길에서 벗어났습니다. 길은 { $position }번 자리로 이어집니다.
go-play = 솔버에 도전하기
setting-cards = 카드
setting-swaps = 교환
setting-flips = 뒤집기
setting-target = 목표
setting-first = 교환하는 사람
setting-second = 뒤집는 사람
setting-rings = 고리
field-fewer = { $name }: 하나 줄이기
field-more = { $name }: 하나 늘리기
field-refused = { $name } 칸에는 { $least }부터 { $most }까지의 정수를 넣으세요. 지금 값은 그대로 { $value }입니다.
seat-solver = 솔버
seat-you = 나
seat-program = 프로그램
target-random = 무작위
target-chosen = 지정
shuffle = 섞기
badge-label = 솔버
badge-always = 항상 이김
badge-label-alone = 솔버 혼자라면
badge-would-win = 이길 것
badge-label-chance = 모든 목표를 찾는 덱
badge-chance = 전체의 { $chance }
badge-label-tiny = 모든 목표를 찾을 확률
watch-trick = 마술 보기
start = 시작
name-a-card = 카드 고르기
picker-why = 아무 카드나 고르세요. 첫 번째 플레이어는 끝까지 알지 못합니다.
picker-random = 무작위로 고르기
try-yourself = 직접 해 보기
show-solver = 이 덱에서 솔버 보기
show-how = 비밀 보기
another-target = 다른 목표
try-swaps = 교환 { $need }회 허용
new-deal = 새 덱
undo = 되돌리기
finish-swapping = 완료: 카드 덮기
give-up = 포기
dealt-for-fair-play = 그렇게 바꾸면 카드가 드러나므로 새 덱을 나눴습니다.
hand-over = 두 번째 플레이어에게 넘겨주세요
hand-over-why = 카드는 덮여 있고, 탐색이 끝날 때까지 보이지 않습니다. 힌트는 금지!
hand-over-ready = 제가 두 번째 플레이어입니다

every-title = 모든 목표 찾아보기
every-why = 솔버가 카드마다 최대 { $flips }회씩 뒤집어 찾아봅니다. 카드 아래에는 걸린 횟수가, 놓쳤으면 가위표가 표시됩니다. 마지막 묶음에서 카드를 고르면 그 목표로 게임을 합니다.
every-before = 교환 전: { $cards }장 중 { $found }장 찾음
every-after = { $swaps ->
        [0] 교환 없이
       *[other] { $swaps }회 교환 후
    }: { $cards }장 중 { $found }장 찾음
every-found = { $card }: { $flips }회 만에 찾음
every-missed = { $card }: 찾지 못함

## Learn

lesson-contents = 차례
lesson-next = 다음
lesson-show-me = 보여 주세요
lesson-deeper = 더 알아보기
lesson-right = 정답
lesson-wrong = 아쉬워요
lesson-restart = 처음으로
lesson-retry = 다시 하기
lesson-answer = 정답은 “{ $answer }”입니다.
lesson-you-said = 고른 답: “{ $answer }”.
lesson-played-out = 그렇게 하면 어떻게 되는지 테이블에 나옵니다.
lesson-split = 이 교환으로 { $sum }장짜리 고리가 { $one }장과 { $other }장으로 잘립니다.
lesson-joined = 이 교환으로 { $one }장과 { $other }장이 합쳐져 { $sum }장이 됩니다.
story-title = 비밀
story-untangle = 풀어 보기
story-strayed = 테이블에서 { $position }번 자리를 찾아 그 위의 카드를 누르세요.

guess-task = { $card } 카드를 찾으세요. { $flips }번 뒤집을 수 있습니다. 카드를 누르세요.
guess-lucky = 찾았습니다! 찍으면 절반만 맞지만, 언제나 통하는 방법이 있습니다.
guess-unlucky = 놓쳤습니다. 찍으면 절반만 맞지만, 언제나 통하는 방법이 있습니다.

arrows-start = 카드를 화살표로 읽으세요. { $card } 카드는 { $next }번 자리를 가리킵니다. 그 자리의 카드를 누르세요.
arrows-follow = { $card } 카드는 { $next }번 자리를 가리킵니다.
arrows-closed = { $card } 카드는 출발한 { $next }번 자리를 가리킵니다. 화살표가 고리를 이루었습니다.

rings-appear = 어떤 덱이든 풀면 자리들이 이런 고리가 됩니다. 수학에서는 순환이라고 합니다.
home-start = 이제 카드를 엎었습니다. { $card } 카드를 찾으려면 { $start }번 자리에서 출발하세요. 그 자리의 카드를 누르세요.
home-found = 찾았습니다! { $start }번 자리를 가리키는 것은 { $card } 카드뿐이니, 고리를 한 바퀴 돌면 반드시 만납니다.
long-start = 새로 섞었습니다. 같은 방법으로 { $card } 카드를 찾으세요. { $start }번 자리에서 출발합니다.
long-missed = 더 뒤집을 수 없습니다. 이 고리는 { $length }장인데 뒤집기는 { $flips }번뿐이었습니다.
long-fix = 해결하기


cut-task = 첫 번째 플레이어는 두 장을 교환할 수 있습니다. 긴 고리를 가로질러 긋거나, { $a }번과 { $b }번 자리를 누르세요.
cut-retry = 아직 4장보다 긴 고리가 있습니다.
cut-why = 밝은 두 화살표의 끝이 서로 바뀌었습니다.
cut-find = 이제 { $card } 카드를 다시 찾으세요. { $start }번 자리에서 출발합니다.
cut-moral = 찾았습니다! 이제 4장보다 긴 고리가 없으니 네 번이면 어떤 카드든 찾습니다.
cut-to-pack = 이제 52장으로
pack-own = 방금 본 마술의 카드 52장입니다.
pack-any = 한 벌 전체도 교환 3번과 뒤집기 13번으로 똑같이 됩니다.
pack-rings = 뒤집기 { $flips }번에 너무 긴 고리가 { $long ->
        [0] 없습니다
       *[other] { $long }개 있습니다
    }. 첫 번째 플레이어는 그것을 봅니다.
pack-way = 이제 모든 고리가 충분히 짧습니다. 두 번째 플레이어는 이 고리를 한 바퀴 돌아 { $card } 카드를 찾았습니다.
pack-worst = 최악은 52장이 모두 한 고리일 때입니다. 아직 잘린 곳이 하나도 없으니까요.
pack-cut = { $swaps }번 자르기

count-three-rings = 9장, 5장, 2장짜리 고리가 있고 뒤집기는 여전히 네 번입니다. 이 덱에는 교환이 몇 번 필요할까요?
count-three-rings-why = 9장은 세 조각이 되어야 하니 두 번, 5장은 한 번이 필요하고, 2장은 그대로 둡니다.
count-moral = 필요한 교환을 세는 법: 고리의 길이를 뒤집기 횟수로 나누어 올림한 뒤 1을 뺍니다. 그것을 모두 더합니다.

rule-title = 규칙
rule-longest = 교환 { $swaps }회와 뒤집기 { $flips }회가 있다고 합시다. 충분히 짧게 자를 수 있는 가장 긴 고리는 몇 장일까요?
rule-longest-why = 두 번 교환하면 세 조각이 되고 조각마다 5장까지 되니, 3 × 5 = 15입니다.
rule-which = 이제 일반적으로 카드 n장, 교환 S번, 뒤집기 T번이라고 합시다. 어떤 덱에서도 성공하는 조건은 무엇일까요?
rule-sum = S + T ≥ n
rule-product = S × T ≥ n
rule-right = (S + 1) × T ≥ n
rule-moral = S번 교환하면 T장 이하의 조각이 S + 1개 생깁니다. 그래서 (S + 1) × T ≥ n이면 마술은 항상 성공합니다.

pack-moral = { $swaps }번 자르면 { $flips }장짜리 고리가 { $pieces }개 됩니다. 그러니 어떻게 섞어도 { $flips }번이면 어떤 카드든 찾습니다.

prisoners-title = 죄수 100명
prisoners-story = 유명한 퍼즐입니다. 죄수 100명의 번호를 섞어 서랍 100개에 넣습니다. 죄수는 한 명씩 들어가 50개를 열 수 있고, 모두가 자기 번호를 찾아야만 다 같이 풀려납니다.
prisoners-predict = 미리 작전은 짤 수 있지만 교환은 없습니다. 가장 좋은 작전을 쓰면 풀려날 확률은 얼마일까요?
prisoners-next-to-none = 거의 0
prisoners-one-percent = 약 100분의 1
prisoners-a-third = 거의 3분의 1
prisoners-rooms = 두 방을 똑같이 섞었습니다. 찍는 쪽은 서랍을 아무렇게나 열고, 따라가는 쪽은 자기 번호에서 시작해 화살표를 따라갑니다.
prisoners-hunting = 점 하나가 죄수 한 명이고, 모두 동시에 찾습니다. 안에 든 번호의 주인이 찾아내면 그 서랍에 불이 켜집니다.
prisoners-lucky = 찍는 쪽은 { $guessers }명이 찾았지만, 한 명만 놓쳐도 모두 실패입니다. 따라가는 쪽은 한 무리씩 한꺼번에, 100명 모두 찾았습니다.
prisoners-why = 그 무리가 바로 고리입니다. 한 고리의 죄수들은 고리 길이만큼 서랍을 열고 동시에 끝납니다. 여기서는 가장 긴 고리의 길이가 { $longest }이므로 50개면 충분합니다.
prisoners-again = 방금은 운이 좋은 경우였습니다. 이번에는 그렇지 않은 경우입니다.
prisoners-unlucky = 두 번째로 섞었을 때 찍는 쪽은 { $guessers }명이 찾았습니다. 하지만 길이 { $longest }의 고리가 있어서, 따라가는 쪽은 { $longest }명이 함께 실패합니다.
prisoners-many = 이제 고르지 않고 { $shuffles }번 섞어 봅니다. 섞을 때마다 번호를 찾은 사람 수에 해당하는 막대가 자랍니다.
prisoners-together = 두 방 모두 평균 절반이 찾습니다. 찍는 쪽은 늘 그 근처입니다. 따라가는 쪽은 100명 모두 아니면 절반 미만이고, 풀려날 확률은 { $chance }입니다.
prisoners-guard = 운이 나빴던 경우의 고리입니다. 친절한 간수가 먼저 모든 서랍을 보고 한 번 교환해 줄 수 있다면, 확률은 얼마가 될까요?
prisoners-a-half = 2분의 1
prisoners-two-thirds = 약 3분의 2
prisoners-certain = 반드시 성공
prisoners-guard-why = 바로 그 규칙입니다. (1 + 1) × 50 = 100이기 때문입니다.
prisoners-moral = 죄수 문제와 카드 마술은 같은 퍼즐입니다. 다음은 31%가 나오는 이유입니다.
prisoners-prisoners = 명의 죄수
prisoners-drawers = 개의 서랍
prisoners-openings = 번씩의 기회
prisoners-guessers = 찍는 쪽
prisoners-followers = 따라가는 쪽
prisoners-found = 명이 찾음
prisoners-free = 모두 석방
prisoners-lost = 모두 실패
prisoners-opened = { $most }번 중 { $openings }번째
prisoners-axis = { $shuffles }번 섞는 동안 자기 번호를 찾은 사람 수
prisoners-times-free = { $times ->
       *[other] 번 모두 석방
    }
prisoners-losses = 실패했을 때는 { $fewest }명에서 { $most }명이 자기 번호를 찾았습니다.
prisoners-rings = 고리의 길이
prisoners-too-long = 너무 김

fewer-title = 교환이 모자랄 때
fewer-try = 교환 한 번으로 고리가 둘 이상 늘 수 있을까요? 아무렇게나 교환해 보세요.
fewer-one-more = 교환은 화살표 두 개만 옮깁니다. 고리 하나를 둘로 자르거나 둘을 하나로 합칠 뿐이니, 고리는 많아야 하나 늘어납니다.
fewer-pieces = 더 영리한 짝이라면 덜 교환해도 될까요? 뒤집기가 네 번이면 이 13장은 적어도 몇 개의 고리가 되어야 할까요?
fewer-pieces-why = 4장짜리 고리 셋에는 12장만 들어갑니다.
fewer-join = 고리를 먼저 합치면 교환을 아낄 수 있을까요? 서로 다른 고리의 두 장을 교환하세요.
fewer-join-why = 두 고리에는 교환이 한 번씩 필요했고, 10장짜리 고리에도 여전히 두 번이 필요합니다.
fewer-moral = 그러니 화살표를 따라 찾는 한, 자르는 횟수보다 적게 교환할 수는 없습니다.

chance-how-many = 죄수들은 50장보다 긴 고리가 있으면 실패합니다. 카드 100장에는 그런 고리가 몇 개까지 있을 수 있을까요?
chance-only-one = 둘이려면 102장이 필요합니다. 실패하는 경우가 서로 겹치지 않으니, 51장, 52장, …, 100장짜리 고리가 생길 확률을 더하면 됩니다.
chance-whole = 가장 긴 것부터 봅시다. 섞었을 때 100장 전체가 한 고리가 될 확률은 얼마일까요?
chance-one-in = { $count }분의 1
chance-whole-why = 한 카드에서 화살표를 따라가면 고리가 닫히지 않을 확률은 차례로 99/100, 98/99, …, 1/2입니다. 모두 곱하면 거의 다 약분됩니다.
chance-sixty = 그렇다면 정확히 60장짜리 고리가 생길 확률은요?
chance-sixty-why = 카드를 고르는 방법이 100! / (60! × 40!)가지, 고리로 잇는 방법이 59!가지, 나머지를 섞는 방법이 40!가지입니다. 전체 100!가지 중 100! / 60가지입니다.
chance-sum = 50보다 큰 모든 길이에서 마찬가지입니다. 그래서 실패할 확률은 1/51 + 1/52 + … + 1/100 = { $lost }이고, 성공할 확률은 나머지 { $won }입니다.

practice-title = 연습
practice-number = { $count }문제 중 { $number }번.
practice-flips = 같은 번호의 자리에서 시작해 카드를 따라가 보세요. { $card } 카드를 찾으려면 몇 번 뒤집어야 할까요?
practice-flips-why = { $length }장짜리 고리의 { $start }번 자리에서 시작해 마지막에 { $card } 카드를 만납니다. 그래서 { $length }회 뒤집습니다.
practice-need = 뒤집기가 { $flips }회일 때, 모든 카드를 찾을 수 있으려면 최소 몇 번 교환해야 할까요?
practice-need-why = 고리마다 (길이 ÷ { $flips })의 값을 올림하고 1을 뺀 뒤 모두 더합니다.
practice-cut = { $flips }장보다 긴 고리가 없도록 교환할 카드 두 장을 고르세요.
practice-cut-why = 긴 고리를 반으로 나눠야 하니, { $a }번과 { $b }번처럼 { $flips }칸 떨어진 두 자리를 교환합니다.
practice-least-flips = 카드 { $cards }장에 교환이 { $swaps }회일 때, 어떻게 섞어도 성공하려면 최소 몇 번 뒤집을 수 있어야 할까요?
practice-least-flips-why = ({ $swaps } + 1) × { $flips } = { $reach }이고, 이는 { $cards } 이상입니다. 뒤집기가 하나 적으면 { $short }밖에 되지 않습니다.
practice-least-swaps = 카드 { $cards }장에 뒤집기가 { $flips }회일 때, 어떻게 섞어도 성공하려면 최소 몇 번 교환할 수 있어야 할까요?
practice-least-swaps-why = ({ $swaps } + 1) × { $flips } = { $reach }이고, 이는 { $cards } 이상입니다. 교환이 하나 적으면 { $short }밖에 되지 않습니다.
practice-score = { $count }문제 중 { $right }문제를 맞혔습니다.
practice-end = 수업이 끝났습니다. 새 문제를 풀거나 도전 탭에서 솔버와 겨뤄 보세요.
practice-again = 새 문제

signal-title = 메시지가 되는 교환
signal-can-it = 교환 1회와 뒤집기 20회는 규칙에 못 미치고, 이 47장짜리 고리에는 교환이 2회 필요합니다. 자르는 방법은 덱의 { $chance }에서 이깁니다. 그 한 번의 교환을 자르기보다 잘 쓸 수 있을까요?
signal-can-no = 자르기가 최선이다
signal-can-yes = 훨씬 잘 쓸 수 있다
signal-idea = 고리는 카드가 자기 번호를 가리킨다고 우리가 정했기 때문에 생겼습니다. 다른 곳을 가리키게 하면 같은 덱에서 다른 고리가 나옵니다.
signal-codebook = 그래서 앞의 { $header }장을 두 사람 모두 읽을 수 있는 헤더로 삼습니다. 미리 약속한 방법에 따라, 헤더는 나머지 카드가 가리킬 곳을 섞어 적은 암호표를 정합니다. 헤더를 읽고 나면 고리에 쓸 뒤집기는 { $reach }회입니다.
signal-try = 헤더의 카드를 아무 카드와 교환하고 고리를 보세요.
signal-retry = 헤더가 그대로입니다. 줄 맨 앞의 표시된 카드 중 하나를 고르세요.
signal-many = 이 헤더가 더 낫다는 보장은 없지만, 헤더를 바꿀 때마다 주사위를 새로 던지는 셈이고 교환 한 번으로 약 200가지를 만들 수 있습니다.
signal-search = 짝은 머릿속으로 헤더를 하나씩 따져 보고, 너무 긴 고리를 남기지 않는 교환을 합니다.
signal-moral = 보장은 없지만 모든 헤더가 실패하는 덱은 아주 드뭅니다. 확률 탭에서 측정해 볼 수 있고, 도움이 되는 설정에서는 테이블에 이 솔버가 나타납니다.

## The signal solver

solver-cycle = 정석
solver-signal = 신호
solver-offer = 이 설정에서는 { $solver } 솔버가 더 많은 덱을 이깁니다.
signal-improvement = 헤더와 미리 정한 키({ $key })로 두 플레이어가 똑같이 섞은 것이 암호표입니다.
badge-over = { $chance } 초과
badge-about = 약 { $chance }
badge-better = 이 솔버에는 정확한 확률이 없습니다. 정석의 { $chance }보다 많은 덱을 이기며, 확률 탭에서 측정합니다.
header = 헤더
slot-in-header = { $slot }, 헤더
codebook = 암호표
codebook-how = 카드 → 그 카드가 가리키는 자리
codebook-unread = 헤더에 따라 정해집니다. 앞의 { $header }장을 뒤집으면 읽을 수 있습니다.
signal-deal = 앞의 { $header }장은 헤더입니다. 헤더를 읽고 나면 뒤집기 { $flips }회 중 { $reach }회를 고리에 쓸 수 있습니다.
signal-dealt-well = 운이 좋습니다. 처음 놓인 헤더는 { $need ->
        [0] 자를 필요가 없어서
       *[other] { $need }회만 자르면 되어서
    } 그대로 둡니다.
signal-dealt-badly = 이 헤더의 고리는 자르는 데 교환이 { $need }회 필요해서, 솔버는 더 나은 헤더를 찾습니다.
signal-swap = { $a }번과 { $b }번 자리를 교환하면 헤더가 바뀌고, 암호표와 모든 고리도 바뀝니다.
signal-to-come = 솔버가 원하는 헤더까지 교환이 { $to_come }회 더 필요합니다.
signal-works = 솔버가 따져 본 헤더 { $tried }개 중 처음으로 되는 헤더입니다. { $need ->
        [0] { $reach }장보다 긴 고리가 없습니다
       *[other] 교환 { $need }회로 고리를 { $reach }장 이하로 자를 수 있습니다
    }.
signal-best-seen = 솔버가 헤더 { $tried }개를 따져 봤습니다. 모든 목표를 살리는 것은 없고, 이 헤더가 가장 많이 살립니다.
signal-out-of-reach = 솔버가 따져 본 헤더 중 모든 목표를 살리는 것은 없어서, { $lost }장에는 닿지 못합니다.
signal-no-promise = 교환과 뒤집기가 이렇게 적으면 이 솔버도 모든 카드를 보장하지는 못합니다.
signal-read-header = 먼저 헤더인 앞의 { $header }장을 뒤집습니다. 그다음 암호표에서 목표 카드가, 이어서 나온 카드가 가리키는 자리로 갑니다.
signal-flip-header = 헤더의 { $position }번 자리에는 { $card } 카드가 있습니다.
signal-unread = 읽을 헤더 카드가 { $unread }장 남았습니다.
signal-look-up = 암호표에서 { $card } 카드는 { $position }번 자리를 가리킵니다.
signal-why-header = 가장 먼저 읽는 헤더에 있는 카드입니다.
signal-why-short = 헤더에 { $header }회, 고리를 도는 데 { $length }회가 듭니다.
signal-why-long = 헤더에 { $header }회를 쓰면 { $length }장짜리 고리에 쓸 뒤집기는 { $reach }회뿐입니다.
signal-code-choose-header = 고리가 짧아지는 헤더를 교환으로 만든다
signal-code-while-long = T − { $header }보다 긴 고리가 있고 교환이 남은 동안:
signal-code-swap = 그 고리의 두 카드를 교환해 T − { $header }장 이하를 떼어 낸다
signal-code-read-header = 헤더를 뒤집어 암호표를 얻는다
signal-code-first-flip = 카드 ← 뒤집기(암호표[목표])
signal-code-next-flip = 카드 ← 뒤집기(암호표[카드])
measured-column = 교환을 메시지로 쓸 때(측정값)
measured-note = 네모는 교환에 메시지를 담는 더 영리한 방법입니다(배우기 참고). 각각 덱 { $decks }개로 측정했습니다. 네모가 없는 곳에서는 자르기보다 낫지 않습니다.
measured-too-many = 교환에 메시지를 담을 수도 있지만(배우기 참고), 여기서는 { $most }장까지만 측정합니다.

## The Odds

odds-title = 교환과 뒤집기로 무엇을 얻을까?
odds-plainly = 교환 { $swaps }번과 뒤집기 { $flips }번이면, { $cards }장을 섞은 덱의 { $chance }에서 모든 카드를 찾을 수 있습니다.
odds-picture = 그림은 섞은 덱 100개입니다. 칠해진 덱에서는 교환으로 모든 고리를 충분히 짧게 자를 수 있습니다.
axis-swaps = 교환, S
axis-flips = 뒤집기, T
axis-longest = 가장 긴 고리의 카드 수
axis-decks = 섞은 덱의 수
axis-decks-share = 덱의 비율
one-target = 목표 하나 찾기
one-target-why = 카드 한 장을 고르면 얼마나 자주 찾을까요?
every-target = 모든 목표 찾기
every-target-why = 어느 카드를 골라도 모두 찾는 덱은 얼마나 될까요?
map-title = 카드 { $cards }장의 모든 덱을 이길 수 있을까?
map-why = 아무 칸이나 골라 보세요. 확률이 변하는 쪽의 축을 넓혀 그렸습니다.
map-how = 교환과 뒤집기의 지도입니다. 방향키로 칸을 고릅니다.
map-rule = (S + 1) × T ≥ { $cards }
map-tip = S = { $swaps }, T = { $flips }: { $chance }
map-corner = S \ T
map-listed = 고른 칸 주변입니다. 전체는 CSV에 있습니다.
legend-shades = 솔버가 이기는 최소 비율
region-guaranteed = 보장됨
region-open = 미해결
region-impossible = 누구도 불가능
region-open-why = 솔버는 덱의 { $solvers }를 이깁니다. 더 영리한 전략이라면 모두 이길지도 모릅니다. 그런 전략을 알지는 못하지만, 모든 전략의 상한으로도 배제되지 않습니다.
region-impossible-why = 어떤 전략도 모든 덱을 이길 수는 없습니다. 모든 전략의 상한은 { $ceiling }이고, 솔버는 { $solvers }를 이깁니다.
region-impossible-reached = 어떤 전략도 모든 덱을 이길 수 없고, 솔버보다 많이 이길 수도 없습니다. 솔버의 확률({ $solvers })이 곧 모든 전략의 상한입니다.
ceiling = 상한은 왜 있을까?
ceiling-why = 교환이 없으면 어떻게 뒤집어도 화살표를 따라갈 때보다 많은 덱을 이길 수 없습니다. 교환은 덱을 그런 이기는 덱으로 바꿀 때만 도움이 되는데, 이기는 덱 하나에서 교환 S회 안에 닿는 덱의 수는 정해져 있습니다. 두 수를 곱한 값이 전체 덱의 수보다 작으면 지는 덱이 반드시 있습니다.
close-up = 이 칸의 주변
close-up-tiny = < 0.1%
open-on-table = 테이블에서 열기
open-typical = 흔한 덱
open-winning = 이기는 덱
open-too-many = 테이블에는 { $most }장까지만 놓을 수 있어서 이 덱은 열 수 없습니다.
open-defeating = 지는 덱
curve-title = { $swaps ->
        [0] 교환 없이
       *[other] 교환 { $swaps }회로
    } 뒤집기를 늘리면
curve-why = { $sure }회부터는 확실합니다.{ $swaps ->
        [0] { "" }
       *[other] { " " }점선은 교환이 없을 때입니다.
    }
longest-title = 가장 긴 고리는 얼마나 길까?
longest-why = 선 왼쪽의 덱은 교환이 필요 없습니다. 그 비율: { $chance }.
mark-flips = T = { $flips }
mark-exact = 정확한 값: { $chance }
numbers = 그래프의 수치
numbers-download = CSV 내려받기
experiment-title = 솔버는 덱을 얼마나 이길까?
experiment-why = 솔버는 고리를 자르고 따라가는 컴퓨터입니다. 모든 카드를 찾을 수 있어야 그 덱을 이깁니다. 시드가 같으면 같은 덱이 나옵니다.
headline-exact = 정확한 확률
headline-counted = 실험에서 이긴 덱
experiment-decks = 덱 수
experiment-seed = 시드
experiment-baselines = 찍기와 비교
experiment-start = 실험 시작
experiment-again = 새 덱으로 실험
experiment-resume = 계속
experiment-stop = 중지
experiment-running = 실험 중.
experiment-paused = 일시 정지.
experiment-stopped = 중지됨.
experiment-finished = 완료.
experiment-stale = 이전 설정의 결과입니다. 새 설정으로 보려면 다시 실험하세요.
experiment-decks-won = 덱 { $decks }개 중 { $won }개
experiment-dealt = 덱 { $decks }개 중 { $dealt }개: { $settings } · 시드 { $seed }
convergence-why = 오르내리는 선은 지금까지의 비율이고, 수평선은 정확한 확률입니다. 띠는 95% 신뢰 구간으로, 20번 중 19번은 정확한 확률을 포함합니다.
interval-title = 95% 신뢰 구간
brief-thousands = { $count ->
        [10] 1만
        [100] 10만
       *[other] { $count }천
    }
brief-millions = { $count ->
        [10] 1천만
        [100] 1억
       *[other] { $count }백만
    }
methods = 방법
methods-moral = 교환이 없으면 화살표를 따라가도 목표 하나를 찾을 확률은 무작위로 뒤집을 때와 같습니다. 달라지는 것은 한 덱의 탐색이 함께 성공하거나 함께 실패한다는 점입니다. 각 수치 아래는 95% 신뢰 구간입니다.

## Code, and the judge

code-title = 두 플레이어 작성하기
code-statement = 0부터 51까지의 카드가 임의의 순서로 한 줄에 놓여 있습니다. 첫 번째 플레이어는 카드를 보고 S쌍까지 교환할 수 있습니다. 그다음 카드를 모두 덮습니다. 두 번째 플레이어는 S, T와 목표 카드만 듣고, T번 안에 목표를 뒤집어야 합니다.
code-first-task = 카드의 복사본을 받고, doSwap(i, j)를 S번까지 부를 수 있습니다.
code-second-task = guess(position)을 T번까지 불러 그 자리의 카드를 알 수 있습니다. 목표가 나오면 이기고, 실행은 그 즉시 끝납니다. 두 플레이어는 변수를 공유하지 않습니다.
code-editor-unused = 다른 편집기에도 { $player } 함수가 있어서 이 편집기는 쓰이지 않습니다.
code-drop = .py나 .js 파일을 페이지에 끌어다 놓아도 됩니다. 한 파일에 두 플레이어를 모두 넣을 수 있습니다.
code-kept = 코드는 이 브라우저에 저장됩니다.
code-keys = Tab은 들여쓰기입니다. 다음 칸으로 가려면 먼저 Escape를 누르세요.
code-judge = 채점
code-idle = 실행은 이 덱 하나를 한 수씩 보여 줍니다. 채점은 52장짜리 덱 약 3,000개로 다섯 목표를 모두 시험합니다.
code-needs-full-deck = 코드에 숫자 { $number }이(가) 있어서 작은 덱 대신 52장으로 실행합니다.
code-choose-failure = 실패한 목표를 고르면 그 덱을 한 단계씩 볼 수 있습니다.
code-other-size = 이 덱은 { $cards }장이지만 문제의 덱은 언제나 52장이고, 코드에 숫자 { $number }이(가) 있습니다. 그러니 코드는 맞을 수도 있습니다.
code-running = 실행 중…
code-judging = 채점 중…
code-loading = 코드를 실행하는 데 필요한 것을 불러오는 중…
code-run = 실행
code-language = 언어
code-rules = 카드 { $cards }장, S = { $swaps }, T = { $flips }
code-deck = 실행할 덱
code-small-deck = 이 목표의 작은 덱
code-full-deck = 이 목표의 52장 덱
code-goal-deck = 이 목표의 덱
code-hardest-target = 가장 찾기 어려운 카드 찾기
code-won = { $flips }번 뒤집어 { $card } 카드를 찾았습니다. 한 수씩 살펴보거나, 모든 덱으로 채점해 보세요.
code-solved = (S + 1) · T ≥ 52이기만 하면 어떤 카드든 찾아냅니다.
code-not-repeated = 이 게임을 다시 실행하자 코드가 다르게 움직여서, 줄을 표시하지 않습니다.
code-memory = 메모리를 너무 많이 썼습니다. 끝없이 늘어나는 리스트가 있는지 보세요.
code-no-flips = guessCard가 guess를 한 번도 부르지 않았습니다. 카드는 그렇게만 뒤집을 수 있습니다.
code-endless = 끝나지 않는 반복문이 있는지 보세요.
code-endless-on-line = { $line }번 줄의 반복문이 끝나지 않았습니다.
code-no-input = 읽을 입력은 없습니다. 필요한 것은 모두 인수로 전달됩니다.
code-nothing-shared = 두 플레이어는 따로 실행되므로 서로의 변수나 함수를 쓸 수 없습니다.
code-stale-copy = 교환이 처음 놓인 카드에 맞춰져 있습니다. doSwap은 리스트를 바꾸지 않으니 리스트에서도 교환하세요.
code-endless-recursion = 끝없이 자기 자신을 부르는 함수가 있는지 보세요.
code-first-flips = guess는 guessCard만 부를 수 있습니다. swapCards는 리스트에 모든 카드를 가지고 있습니다.
code-second-swaps = doSwap은 swapCards만 부를 수 있습니다.
code-output = 출력
code-variables = { $function }의 변수
code-variables-after = { $line }번 줄을 실행한 뒤 { $function }의 변수
code-previous-line = 이전 줄
code-next-line = 다음 줄
code-changed = (바뀜)
code-more-items = 외 { $count }개
code-too-many-lines = 실행된 줄이 너무 많아서 여기부터는 한 수씩 진행합니다.
code-file-opened = { $file } 파일을 편집기에 열었습니다.
code-file-undo = 내 코드 되돌리기
code-file-other-language = 이 페이지는 .py와 .js 파일을 실행합니다. C, C++, Java는 card-trick judge 명령을 쓰세요.
code-file-not-text = UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.
code-file-empty = 파일이 비어 있습니다.
odd-invisible = { $line }번 줄에 보이지 않는 문자({ $code })가 있습니다. 표시된 곳에서 지우세요.
odd-look-alike = { $line }번 줄에 { $kind }가 있습니다: { $character } ({ $code }). 대신 다음을 입력하세요: { $meant }
odd-curly-quote = 둥근 따옴표
odd-dash = 줄표
odd-full-width = 전각 문자
odd-foreign-letter = 키릴 문자나 그리스 문자
odd-sign = 모양이 비슷한 기호
code-first-line = 첫 번째 플레이어, { $line }번 줄:
code-second-line = 두 번째 플레이어, { $line }번 줄:
code-syntax-error = 여기나 바로 앞에서 문법이 어긋납니다.
code-see-starter = 시작 코드 보기
code-see-solution = 풀이 보기
code-solution-later = 직접 쓴 코드를 한 번 채점하면 여기서 풀이를 볼 수 있습니다.
code-starter-note = 시작 코드입니다. 실행하거나 복사할 수 있습니다.
code-solution-note = 풀이입니다. 실행하거나 복사할 수 있습니다.
code-back = 내 코드로 돌아가기
code-licences = 편집기와 Python의 라이선스
code-editor-not-loaded = 편집기를 불러오지 못해 일반 입력란을 대신 씁니다.
code-python-not-loaded = Python을 불러오지 못했습니다.
code-python-not-built = 이 페이지는 Python 없이 빌드되었습니다. Node.js 20 이상을 설치하고 다시 빌드하세요.
code-use-javascript = JavaScript 쓰기
flaw-first = 첫 번째 플레이어의 코드를 실행할 수 없습니다.
flaw-second = 두 번째 플레이어의 코드를 실행할 수 없습니다.
flaw-no-player = { $player } 함수를 정의해야 합니다.
flaw-wrong-editor = 이 편집기에는 { $other } 함수가 있지만 { $player } 함수를 정의해야 합니다. { $other } 함수를 다른 편집기로 옮기거나, 두 함수를 한 편집기에 넣으세요.
flaw-own-move = { $name } 함수를 직접 정의해서 채점기의 함수를 가립니다. 직접 쓴 것을 지우세요.
flaw-test-call = 게임이 시작되기 전에 테스트처럼 함수를 직접 부릅니다. 그 호출을 지우세요. 플레이어는 실행과 채점이 대신 불러 줍니다.
flaw-test-call-on-line = { $line }번 줄이 게임이 시작되기 전에 테스트처럼 함수를 부릅니다. 그 호출을 지우세요. 플레이어는 실행과 채점이 대신 불러 줍니다.
flaw-no-interpreter = 이 브라우저에서 Python을 시작하지 못해 코드를 실행하지 않았습니다. 페이지를 새로 고치거나 JavaScript를 쓰세요.
flaw-interpreter-stopped = 이 브라우저의 Python이 멈춰서 판정이 없습니다. 재귀가 너무 깊었을 가능성이 큽니다. card-trick judge 명령은 더 깊이 들어갈 수 있습니다. 브라우저의 메시지: { $detail }
flaw-generator = { $player } 함수는 보통 함수여야 합니다. 지금은 제너레이터나 코루틴이라, 불러도 한 줄도 실행되지 않습니다.
flaw-sandbox-lost = 브라우저가 실행을 끝냈습니다. 메모리를 너무 많이 썼기 때문일 것입니다.
goals = 목표
goal-number = 목표 { $number }
goal-hint = 힌트
goal-detour = 그동안 앞의 목표는 실패할 수 있습니다. 마지막 목표를 이루면 모두 되찾습니다.
goal-sort = 카드 수만큼 교환할 수 있을 때, 한 번 뒤집어 어떤 카드든 찾으세요. 시작 코드가 이미 그렇게 합니다. 실행하고, 한 수씩 살펴본 다음, 채점해 보세요.
goal-sort-hint = 두 플레이어는 변수를 공유하지 않으므로 미리 정한 계획에만 기댈 수 있습니다. 여기서는 첫 번째 플레이어가 모든 카드를 같은 번호의 자리에 놓고, 두 번째 플레이어가 그 자리를 봅니다.
goal-sum = 이제 덱을 다 정렬하기에는 교환이 모자라지만, 모자란 만큼 더 뒤집을 수 있습니다. 어떤 카드든 찾으세요.
goal-sum-hint = 시작 코드는 S번 교환해 S보다 작은 카드를 제자리에 놓습니다. 나머지 카드는 마지막 T개의 자리에 있고, 그 자리는 모두 뒤집을 수 있습니다.
goal-roomy = 13번 교환해도 39장이 정렬되지 않고, 뒤집기는 27번뿐입니다. 무작정 찾아서는 안 됩니다. 카드가 다음에 볼 자리를 알려 주게 하세요.
goal-roomy-hint = 목표 카드 번호의 자리를 뒤집고, 나온 카드 번호의 자리를 뒤집기를 되풀이하세요. 그러면 고리를 한 바퀴 돌게 되고, 마지막 카드가 목표입니다. 한 고리의 두 자리를 교환하면 고리가 둘로 잘리니, T보다 긴 고리를 자르세요.
goal-one-swap = 교환 한 번으로 26번 안에 찾을 수 있어야 합니다. 잘 고르세요.
goal-one-swap-hint = 26장보다 긴 고리는 많아야 하나입니다. 그 고리의 자리를 차례로 적어 보세요. k걸음 떨어진 두 자리를 교환하면 한 조각이 k장이 됩니다.
goal-tight = 남는 교환이 없습니다. 교환 3번에 뒤집기 13번, 12번에 4번, 그리고 이길 수 있는 나머지 모든 조합입니다.
goal-tight-hint = 반으로 자르면 교환이 낭비됩니다. 남은 고리가 충분히 짧아질 때까지, 교환마다 정확히 T장짜리 고리를 잘라 내세요. 작은 덱을 한 수씩 보며 조각마다 카드 수를 세어 보세요.
group-pair = S = { $swaps }, T = { $flips }
group-sum = S + T = 52
group-tight = 빠듯한 경계
judged-group = 그룹
judged-verdict = 결과
judged-all = 덱 { $decks }개
judged-failed-on = 덱 { $decks }개 중 { $deck }번째
judged-summary = { $groups }개 그룹 중 { $passed }개를 통과했습니다.
judged-accepted = 통과
judged-swaps = 교환 횟수 초과
judged-flips = 뒤집기 횟수 초과
judged-range = 범위를 벗어난 자리
judged-crash = 실행 오류
judged-time = 시간 초과
judged-memory = 메모리 초과
fault-first = 첫 번째 플레이어의 잘못입니다.
fault-second = 두 번째 플레이어의 잘못입니다.
fault-either = 어느 플레이어의 잘못일 수도 있습니다.
fault-neither = 어느 플레이어의 잘못도 아닙니다.
cause-too-few-swaps = 이 덱의 고리를 T = { $flips } 이하로 자르려면 교환이 { $needed }번 필요한데 S = { $swaps }입니다. 문제에서는 언제나 충분히 주어집니다.
cause-crash = 다음 오류로 멈췄습니다: { $detail }
cause-crash-on-line = { $line }번째 줄에서 다음 오류로 멈췄습니다: { $detail }
cause-repeated-swap = 같은 교환을 연달아 두 번 했습니다. doSwap은 여러분이 가진 카드 사본을 바꾸지 않습니다.
cause-time = 제한 시간이 지나도록 끝나지 않았습니다.
cause-memory = 512 MB보다 많은 메모리를 요청했습니다.
cause-cycle = 화살표를 따라 뒤집었지만, { $position }번 자리를 지나는 고리가 아직 { $length }장으로 T = { $flips }보다 깁니다.
cause-stopped = { $used }번 뒤집고 끝났습니다. 화살표를 { $short_by }번 더 따라갔다면 { $card } 카드에 닿았습니다.
cause-strayed = 교환 뒤에 너무 긴 고리가 없었으므로 화살표를 따라갔다면 { $card } 카드를 찾았습니다. 그런데 { $flip }번째에 { $wanted }번이 아니라 { $went }번 자리를 뒤집었습니다.
cause-other = 목표인 { $card } 카드는 { $position }번 자리에 있었는데 제때 뒤집지 못했습니다. 어떤 방법을 쓰는지 알 수 없으니, 어디를 볼지 두 플레이어의 약속이 맞는지 확인하세요.
cause-own-position = 목표인 { $card } 카드는 제자리인 { $position }번 자리에 있었는데 제때 뒤집지 못했습니다.
cause-unsearched = 교환 뒤에 줄 한쪽 끝의 { $sorted }장이 정렬되어 있었습니다. 남은 { $rest }장은 T = { $flips }번이면 모두 뒤집어 볼 수 있습니다. 목표인 { $card } 카드는 그중 { $position }번 자리에 있었는데 제때 뒤집지 못했습니다.
cause-too-few-sorted = 목표인 { $card } 카드는 { $position }번 자리에 있었는데 제때 뒤집지 못했습니다. S = { $swaps }번 교환하면 줄 한쪽 끝에 그만큼의 카드를 정렬할 수 있고, 그러면 T = { $flips }장만 찾아보면 됩니다. 이번 교환으로 정렬된 카드는 { $sorted }장입니다.

## The board

row = 카드 { $cards }장의 줄
slot-face-up = 자리 { $place }, 카드 { $card }
slot-traced = 자리 { $place }, 카드 { $card }, 펜이 { $order }번째로 지난 곳
slot-taken = { $slot }, 가져간 카드
slot-out-of-play = { $slot }, 게임에서 빠짐
slot-takes = { $slot }, { $taken }장 획득
pick-partner = 교환할 다른 카드를 고르세요
cut-preview = { $one }장과 { $other }장으로 잘립니다
cut-preview-take = { $one }장과 { $other }장으로 자르고 { $taken }장을 가져옵니다
traced-length = 이 고리는 { $length }장입니다
jump-to-row = 카드 줄
jump-to-rings = 고리
slot-face-down = 자리 { $place }, 덮여 있음
name-number = { $card }
name-clubs = 클럽 { $rank }
name-diamonds = 다이아몬드 { $rank }
name-hearts = 하트 { $rank }
name-spades = 스페이드 { $rank }
rank-ace = A
rank-jack = J
rank-queen = Q
rank-king = K
ring-cards = 장
ring-too-long = 너무 김
rings-described = 고리의 길이: { $lengths }. { $limit }장보다 긴 고리는 { $long ->
        [0] 없습니다
       *[other] { $long }개입니다
    }.
ring-listed = { $length }장짜리 고리: 자리 { $positions }.
ring-listed-long = 너무 긴 { $length }장짜리 고리: 자리 { $positions }.
score-target = 목표
score-swaps = 남은 교환
score-flips = 남은 뒤집기
score-of = / { $allowed }
outcome-won = 찾음
outcome-not-found = 못 찾음
outcome-foul = 반칙

## The transport

play = 재생
pause = 일시 정지
to-start = 처음으로
to-end = 끝으로
step-back = 한 단계 뒤로
step-forward = 한 단계 앞으로
timeline = 타임라인
timeline-at = { $last }단계 중 { $step }단계: { $phase }
speed = 속도
speed-factor = { $factor }×
speed-described = 속도: { $factor }×
phases = 진행 단계
phase-deal = 펼치기
phase-swaps = 교환
phase-turn-over = 덮기
phase-target = 목표
phase-flips = 뒤집기
phase-verdict = 결과

## Narration: the deal

deal-replay = 프로그램의 게임을 다시 봅니다.
deal-plain = 카드 { $cards }장이 앞면으로 한 줄 놓여 있습니다.
deal-task = { $swaps ->
        [0] 첫 번째 플레이어는 교환할 수 없습니다.
       *[other] 첫 번째 플레이어는 { $swaps }쌍을 교환할 수 있습니다.
    } 그다음 카드를 덮으면, 두 번째 플레이어는 어떤 카드를 부르든 { $flips }회 안에 찾아야 합니다.
deal-rings = { $position }번 자리에는 { $card } 카드가 있으니 { $next }번 자리를 가리킵니다. 이런 화살표가 고리 { $cycles }개를 이룹니다.
deal-all-short = 뒤집기 { $flips }회로 돌지 못할 고리가 없으니 교환은 필요 없습니다.
deal-can-cut = 뒤집기 { $flips }회로는 돌 수 없는 고리가 { $long }개 있고, 자르려면 { $need }회 교환해야 합니다.
deal-cannot-cut = 긴 고리 { $long }개를 { $flips }장 이하로 자르려면 { $need }회 교환해야 하는데, { $swaps ->
        [0] 교환할 수 없습니다
       *[other] { $swaps }회만 할 수 있습니다
    }.

## Narration: the swaps

swap-plain = { $count }번째 교환: { $a }번과 { $b }번 자리의 카드를 맞바꿉니다.
swap-itself = { $a }번 자리를 자기 자신과 교환하면 달라지는 것 없이 교환만 한 번 씁니다.
swap-even-cut = { $pieces ->
        [2] 이 고리는 { $length }장으로 { $flips }장보다 깁니다. { $a }번과 { $b }번 자리를 교환하면 { $piece }장과 { $rest }장으로 나뉩니다.
       *[other] 이 고리는 { $length }장이라 { $flips }장 이하의 { $pieces }조각으로 잘라야 합니다. { $a }번과 { $b }번 자리를 교환하면 { $piece }장이 떨어지고 { $rest }장이 남습니다.
    }
swap-rescue = 이 { $length }장짜리 고리를 다 자르기에는 교환이 모자랍니다. { $a }번과 { $b }번 자리를 교환해, 돌 수 있는 최대인 { $piece }장을 떼어 냅니다.
swap-split = { $a }번과 { $b }번 자리는 같은 고리에 있었으므로 { $one }장과 { $other }장으로 나뉩니다.
swap-joined = { $a }번과 { $b }번 자리는 다른 고리에 있었으므로 { $one }장과 { $other }장이 합쳐져 { $sum }장이 됩니다.
concealed-deal = 첫 번째 플레이어가 카드를 봅니다. 찾는 사람에게는 카드가 덮여 있습니다.
concealed-swap = 첫 번째 플레이어가 { $count }번째 교환을 합니다. 찾는 사람은 볼 수 없습니다.
prompt-swap = 교환할 카드 두 장을 고르거나, 한 장을 끌어 다른 카드 위에 놓으세요.
prompt-cut = { $flips }장보다 긴 고리 { $long }개를 자르세요. 카드 두 장을 고르거나 고리를 가로질러 그으세요.
prompt-all-short = { $flips }장보다 긴 고리가 없으니 카드를 덮어도 됩니다.
prompt-no-swaps = 남은 교환이 없습니다.

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] 교환 없이 카드를 덮습니다.
       *[other] 카드를 그 자리에서 덮습니다.
    }
turn-over-unseen = 첫 번째 플레이어가 나가고, 두 번째 플레이어가 눈가리개를 풉니다.
turn-over-all-short = { $flips }장보다 긴 고리가 없으니 어떤 카드를 불러도 찾을 수 있습니다.
turn-over-best-effort = 교환이 모자라, 이 전략으로 가능한 최대인 { $saved }장만 찾을 수 있습니다. 나머지 { $lost }장에는 닿지 못합니다.
turn-over-some-long = { $flips }장보다 긴 고리에 { $lost }장이 남았고, 거기서는 뒤집기가 모자랍니다.
target = 목표는 { $card } 카드입니다.
target-plain = 두 번째 플레이어는 { $flips }회 안에 찾아야 합니다.
target-hunter = { $flips }회 안에 찾아야 합니다. 뒤집을 카드를 고르세요.
target-plan = 이 카드는 어디에 있든 { $position }번 자리를 가리킵니다. 그러니 거기서 시작해 화살표를 따라가면 반드시 만납니다.

## Narration: the flips

flip-plain = { $count }번째 뒤집기: { $position }번 자리에는 { $card } 카드가 있습니다.
flip-start = 목표와 짝이 되는 { $position }번 자리에서 시작합니다. { $card } 카드가 있습니다.
flip-follow = { $from }번 자리의 카드가 가리킨 { $position }번 자리에는 { $card } 카드가 있습니다.
flip-next = 그러니 다음은 { $next }번 자리입니다.
flip-miss = { $left ->
        [0] 목표가 아니고, 이것이 마지막 뒤집기였습니다.
       *[other] 목표가 아닙니다. { $left }회 남았습니다.
    }
flip-is-target = 목표 카드입니다!
flip-closes-cycle = 목표 카드입니다. 출발점을 가리키며 고리를 닫습니다.

## Narration: the verdict

verdict-won = 허용된 { $flips }회 중 { $used }번째에 { $card } 카드가 나왔습니다.
verdict-out-of-flips = { $flips }회를 모두 썼고, { $card } 카드는 { $position }번 자리에 있었습니다.
verdict-stopped = { $left }회를 남기고 포기했고, { $card } 카드는 { $position }번 자리에 있었습니다.
verdict-program-ended = 프로그램의 수는 여기서 끝납니다. 반환했거나, 오류가 났거나, 제한에 걸렸습니다. { $card } 카드는 { $position }번 자리에 있었습니다.
verdict-foul = 규칙을 어겼습니다: { $cause }.
why-no-luck = 운이 아닙니다. 어떻게 섞어도, 어떤 카드든 찾습니다.
why-solver-needs = 솔버는 이 카드를 { $length }회 만에 찾고, 찍지 않습니다.
why-guessing-fails = 찍으면 { $cards }회 중 { $flips }회만 성공합니다. 솔버는 이 카드를 { $length }회 만에 찾습니다.
why-swaps-fell-short = 솔버가 모든 카드를 찾으려면 이 덱에는 잘 고른 교환이 { $need }회 필요합니다.
why-walked-round = 이 카드의 고리는 { $length }장이고, 고리를 돌려면 한 장에 한 번씩 뒤집어야 합니다.
why-lucky = { $start }번 자리에서 화살표를 따라가면 { $length }회 걸립니다.
why-strayed = { $start }번 자리에서 화살표를 따라갔다면 { $length }회 만에 찾았을 것입니다.
why-too-long = 이 카드의 고리는 { $length }장이고 목표는 마지막에 나오므로, { $flips }회로는 닿지 못합니다.

## Causes: they stand alone, or after a colon

foul-swap-limit = { $a }번과 { $b }번 자리의 교환은 허용 횟수를 넘었습니다
foul-flip-limit = { $position }번 자리의 뒤집기는 허용 횟수를 넘었습니다
foul-invalid-swap = { $a }번과 { $b }번 자리의 교환은 줄을 벗어납니다
foul-invalid-flip = { $position }번 자리는 없어서 뒤집을 수 없습니다
foul-late-swap = 카드를 덮은 뒤에 { $a }번과 { $b }번 자리를 교환했습니다
foul-early-flip = 카드를 덮기 전에 { $position }번 자리를 뒤집었습니다
foul-second-turn-over = 카드를 두 번 덮었습니다
foul-early-stop = 카드를 덮기 전에 찾기를 포기했습니다
deck-size = { $cards ->
        [0] 카드가 2장 이상이어야 하는데 0장입니다
        [1] 카드가 2장 이상이어야 하는데 1장입니다
       *[other] 카드는 { $most }장까지인데 { $cards }장입니다
    }
deck-out-of-range = { $position }번 자리의 { $value } 값은 범위를 벗어납니다. { $cards }장은 { $lowest }부터 { $highest }까지이며, { $missing } 카드가 빠져 있습니다
deck-repeated = { $card } 카드가 { $a }번과 { $b }번 자리에 두 번 나오고, { $missing } 카드는 빠져 있습니다
deck-not-a-number = “{ $word }” 항목은 숫자가 아닙니다

## Damaged links

link-not-opened = 링크를 열지 않았습니다.
link-too-long = 링크가 한도인 1 MiB보다 깁니다.
link-cut-short = 링크가 중간에 잘린 것 같아 다른 게임이 열릴 수 있습니다. 전체 링크를 다시 받으세요.
link-too-many-items = 링크의 “{ $key }” 항목은 { $count }개인데 한도는 { $most }개입니다.
link-unknown-page = 링크가 가리키는 “{ $page }” 페이지는 없습니다.
link-not-in-range = 링크의 “{ $key }” 값은 { $least }부터 { $most }까지의 정수여야 하는데 “{ $value }”입니다.
link-not-a-choice = 링크의 “{ $key }” 값은 { $choices } 중 하나여야 하는데 “{ $value }”입니다.
link-repeated = 링크에 “{ $key }” 값이 서로 다르게 두 번 있습니다.
link-contradiction = 링크의 “{ $one }” 값과 “{ $other }” 값이 서로 맞지 않습니다.
link-lacks = 링크에 “{ $key }” 값이 있으면 “{ $needed }” 값도 있어야 합니다.
link-not-a-date = 링크의 “date” 값이 “{ $word }”입니다. 2026-12-26처럼 실제 날짜를 써야 합니다.
link-not-a-face = 링크의 “pack”에 “{ $word }” 항목이 있습니다. 카드는 AS, 10H처럼 씁니다.
link-deck = 링크의 “deck” 값이 손상되었습니다: { $cause }.
link-not-a-move = 링크의 “moves”에 “{ $word }” 항목이 있습니다. 수는 s3-17, done, f5, stop처럼 씁니다.
link-not-a-reply = 링크의 “replies”에 “{ $word }” 항목이 있습니다. 응답은 go, a1, f5, n5, s3-7처럼 씁니다.
link-not-playable = 링크의 “moves”에서 { $count }번째인 “{ $word }” 항목은 잘렸거나 그 시점에 둘 수 없는 수입니다.

## Reading a deck

read-task = 채점기 입력을 읽었습니다: S = { $swaps }, T = { $flips }, 카드 52장과 목표.
read-from-zero = 0부터 번호를 매긴 카드 { $cards }장을 읽었습니다.{ $first ->
        [0] { "" }
       *[other] { " " }1부터 표시하므로 값이 하나씩 커집니다.
    }
read-from-one = 1부터 번호를 매긴 카드 { $cards }장을 읽었습니다.{ $first ->
        [0] { " " }게임은 0부터 세므로 값이 하나씩 작아집니다.
       *[other] { "" }
    }
read-full-pack = 이름으로 적은 카드 한 벌 52장을 읽었습니다.
read-part-of-pack = 이름으로 적은 카드 { $cards }장을 읽고 { $lowest }({ $first })부터 { $highest }({ $last })까지 차례로 번호를 매겼습니다. 에이스가 가장 낮고, 무늬는 클럽, 다이아몬드, 하트, 스페이드 순입니다.
read-missing = 한 벌에서 { $count }장이 빠져 있습니다: { $names }.
read-cycles = 괄호를 순환(고리)으로 읽었습니다. 각 자리에는 그다음에 적힌 카드가 놓입니다.
read-bracketed-row = 괄호 안을 순환(고리)이 아니라 왼쪽부터 놓인 카드 줄로 읽었습니다.
read-pairs = 각 카드 옆의 숫자를 그 카드의 자리로 읽었습니다.
read-two-lines = 윗줄은 자리로, 아랫줄은 카드로 읽었습니다.
read-column = 머리글에 따라 “{ $cards }” 항목을 적힌 순서대로 카드로 읽었습니다.
read-columns = 머리글에 따라 “{ $cards }” 항목은 카드로, “{ $positions }” 항목은 자리로 읽었습니다.
read-note = “{ $note }” 같은 메모는 건너뛰었습니다.
read-title = “{ $title }” 제목은 건너뛰었습니다.
input-on-line = { $line }번째 줄: { $cause }.
input-too-large = 입력이 한도인 1 MiB보다 큽니다.
input-not-text = UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요. 스프레드시트나 워드 프로세서에서는 CSV나 일반 텍스트로 저장하면 됩니다.
input-empty = 입력에 카드가 없습니다.
input-only-title = 카드는 없고 “{ $word }” 제목만 있습니다. 카드를 숫자나 AS, 10h 같은 이름으로 적고 공백이나 쉼표로 구분하세요
input-not-a-deck = 덱이 아닙니다: { $cause }.
input-unclear-columns = 카드가 “{ $word }” 열에 있는지 다른 열에 있는지 알 수 없습니다. 열에 “자리”와 “카드” 머리글을 달거나 카드만 입력하세요
input-not-a-card = “{ $word }” 항목은 정수도 아니고 AS, 10h, Q♥ 같은 카드 이름도 아닙니다
input-not-a-card-at = { $position }번 자리의 “{ $word }” 항목은 정수도 아니고 AS, 10h, Q♥ 같은 카드 이름도 아닙니다
input-number-among-names = { $position }번 자리의 “{ $word }” 항목에는 무늬가 없는데 다른 카드는 9H 같은 이름입니다
input-name-among-numbers = { $position }번 자리의 “{ $word }” 항목은 카드 이름인데 다른 카드는 숫자입니다
input-only-positions = “{ $word }” 머리글에 따르면 자리만 있습니다. 각 자리의 카드를 적은 열을 추가하거나, 이것이 카드라면 머리글을 “카드”로 바꾸세요
input-empty-cell = “{ $word }” 옆의 “{ $heading }” 칸이 비어 있습니다. 채워 넣거나 카드만 입력하세요
input-no-heading = “{ $word }” 항목이 머리글이 없는 열에 있습니다
input-ellipsis = 줄임표 자리의 카드가 생략되었습니다. 목록 전체를 출력해서 복사하세요
input-card-or-title = “{ $text }” 부분은 제목일 수도, 카드일 수도 있습니다. 지우거나 7, AS, 10h처럼 카드만 적으세요
input-wrong-count = 입력에 따르면 여기에 카드가 { $stated }장 있어야 하는데 { $found }장입니다
input-bad-position = 자리는 { $least }부터 { $most }까지 한 번씩 나와야 하는데 “{ $word }” 항목이 맞지 않습니다
input-stray-link = “{ $word }” 앞의 화살표, 쌍점 또는 등호가 자리와 그 카드를 잇고 있지 않습니다. 카드를 왼쪽부터 차례로 적거나 (0 2)(1) 같은 순환 표기법을 쓰세요
input-outside-brackets = “{ $word }” 항목이 괄호 밖에 있습니다. 모든 카드를 괄호 안에 넣거나 괄호를 모두 빼세요
input-unclosed-bracket = “{ $word }” 앞의 괄호가 닫히지 않았습니다. 괄호를 닫거나 빼세요
input-colour-codes = 텍스트에 터미널 색상 코드가 들어 있습니다. 색상 없이 덱을 출력하세요
input-cycles-lack = 순환 표기법인데 { $card } 카드가 빠져 있어 몇 장인지 알 수 없습니다. 제자리에 있는 카드도 ({ $card })처럼 따로 적으세요
input-cycles-share = 순환 표기법으로 보이는데 { $card } 카드가 두 번 나옵니다. 카드는 하나의 순환에만 속합니다
input-repeated-name = “{ $card }” 카드가 { $a }번과 { $b }번 자리에 두 번 나옵니다
input-lone-count = 혼자 있는 { $count } 값은 카드일 수도, 아래에 있는 카드의 수일 수도 있습니다. 지우거나 다른 카드와 한 줄에 쓰세요
input-task-length = 채점기 입력에는 S와 T 뒤에 값 52개와 목표, 모두 53개의 수가 옵니다. 이 입력에는 { $items }개가 { $items ->
        [52] 있어 목표가 빠진 것 같습니다
       *[other] 있습니다
    }
input-task-lacks-card = 채점기 입력에는 S와 T 뒤에 값 52개와 목표, 모두 53개의 수가 옵니다. 이 입력에는 { $items }개가 있고 { $card } 카드가 빠져 있습니다
input-task-swaps = 채점기 입력의 S는 { $least }부터 { $most }까지여야 하는데 { $value }입니다
input-task-flips = 채점기 입력의 T는 { $least }부터 { $most }까지여야 하는데 { $value }입니다
input-task-target = 목표는 { $least }부터 { $most }까지여야 하는데 { $value }입니다

## Chances

percent = { $number }%
count = { $number }
count-grouped = { $thousands },{ $rest }
decimal = { $whole }.{ $fraction }
interval = { $low } ~ { $high }
chance-always = 항상
chance-never = 불가능
power-of-ten = { $digits }{ "\u00A0" }×{ "\u00A0" }10{ $power }
chance-vanishing = < 1e-300
headline-always = 항상 이김
headline-all = 모두
headline-none = 없음
figure-always = ({ $swaps } + 1) × { $flips } = { $reach }이고 { $cards } 이상이므로, 어떤 덱에서도 모든 목표를 찾을 수 있습니다.
figure-chance = 섞은 덱에서 모든 목표를 찾을 수 있는 확률은 { $chance }입니다. ({ $swaps } + 1) × { $flips } = { $reach }이고 { $cards }보다 작아서, 솔버의 전략으로는 보장할 수 없습니다.
method-cycle = 화살표 따라가기, 교환 있음
method-no-swaps = 화살표 따라가기, 교환 없음
method-random = 무작위로 뒤집기
method-sort = { $swaps ->
        [0] 앞의 { $flips }장 뒤집기
       *[other] 앞의 { $swaps }장을 정렬하고 나머지에서 찾기
    }
