### Card Trick in German, model-translated from en.ftl.

## The shell

product = Card Trick
language-name = Deutsch
title = { $page } · Card Trick
tabs = Hauptmenü
tab-table = Tisch
tab-play = Spiel
tab-learn = Lernen
tab-odds = Chancen
tab-code = Code
settings = Einstellungen
help = Hilfe
close = Schließen
dismiss = Schließen
language = Sprache
translation-credit = Diese Übersetzung stammt von einem Sprachmodell und kann Fehler enthalten.
language-not-loaded = { $language } konnte nicht geladen werden. Prüfe die Verbindung.
try-again = Noch mal
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-projector = Beamer
numbering = Karten und Plätze zählen
numbering-zero = Ab 0
numbering-one = Ab 1
faces = Karten zeigen als
faces-off = Zahlen
faces-on = Spielkarten
faces-why = Mit Spielkarten heißen die Plätze wie die Karten. In der Lektion und bei mehr als 52 Karten sind es immer Zahlen.
sound = Ton und Vibration
stored = In diesem Browser gespeichert
stored-what = Deine Sterne, Partien, dein Code und diese Einstellungen. Nichts verlässt dieses Gerät, aber eine Spielstand-Datei bringt alles außer den Einstellungen auf ein anderes.
progress-save = Spielstand sichern
progress-open = Spielstand öffnen…
progress-merged = Sterne, Partien und Code aus der Datei sind zu deinen hinzugekommen. Von zwei Ergebnissen bleibt das bessere.
progress-drafts-commented = Wo beide Code hatten, steht der aus der Datei jetzt als Kommentar unter deinem.
progress-foreign = Sie ist keine Spielstand-Datei von Card Trick.
progress-newer = Sie hat Version { $version } des Formats und stammt von einem neueren Card Trick. Öffne sie dort.
progress-malformed = Sie ist in Zeile { $line } beschädigt oder abgeschnitten.
progress-unknown-entry = Sie ist beschädigt: Der Eintrag „{ $entry }“ ergibt keinen Sinn.
reset = Löschen…
reset-sure = Alle Sterne und Einstellungen löschen? Das lässt sich nicht rückgängig machen.
reset-keep = Behalten
reset-confirm = Löschen
reset-done = Deine Ergebnisse und Einstellungen sind gelöscht.
unsaved-preferences = Dieser Browser speichert nichts. Die Einstellungen gelten nur, bis du die Seite schließt.
unsaved-results = Der Speicher dieses Browsers ist voll oder gesperrt. Deine Sterne und Partien bleiben nur, bis du die Seite schließt.
unsaved-deck = Der Speicher dieses Browsers ist voll oder gesperrt. Kopiere den Text woandershin, wenn du ihn behalten willst.
unsaved-draft = Dein Code konnte nicht gespeichert werden: Der Speicher dieses Browsers ist voll oder gesperrt. Beim Schließen der Seite geht der Code verloren.
save-draft = Als Datei sichern
help-swaps = Die Karten liegen offen in einer Reihe. Der erste Spieler sieht sie an und darf einige Paare tauschen.
help-turn-over = Die Karten werden umgedreht, und erst dann wird eine Zielkarte genannt.
help-flips = Der zweite Spieler hat nichts gesehen. Er hat einige Versuche, um die Zielkarte aufzudecken.
help-numbers = Der Wert einer Karte steht auf ihr. Ihr Platz steht unter ihr auf dem Tisch. Beide zählen ab { $first }.
help-secret = Was steckt dahinter? Das erklärt der Tab „Lernen“, und nach dem Trick auch „Wie geht das?“.
help-rings = Der Wert einer Karte zeigt auf den Platz mit dieser Nummer. Folgst du diesen Pfeilen, gehst du einen Ring entlang.
help-play-duel = Im Duell teilst du abwechselnd mit dem Computer oder einem Freund die Ringe eines Blatts.
help-play-daily = Das Blatt des Tages ist für alle gleich. Die erste Partie, die du beendest, ist dein Ergebnis.
help-play-practice = Die drei Übungen trainieren je einen Teil des Tricks.
help-duel-moving = Wähle für einen Zug zwei Karten oder wische quer über einen Ring. Nach der ersten Wahl zeigen die anderen, was sie einbringen würden. Ein Schnitt ist sicher, wenn danach kein Ring ganz zu nehmen ist.
help-challenge = Eine Übung besteht aus ein paar Runden zu einem Teil dieses Tricks. Der Satz unter den Karten sagt, was zu tun ist, und „Tipp“ hilft.
help-learn = „Lernen“ erklärt den Trick Schritt für Schritt. Der Satz unter dem Bild sagt, was als Nächstes zu tun ist.
help-odds-question = „Chancen“ zeigt, wie oft sich in einem gemischten Blatt mit S Tauschen und T Versuchen jede Karte finden lässt.
help-odds-map = Wähle S und T mit einem Feld der Karte. Je dunkler das Feld, desto wahrscheinlicher der Sieg.
help-odds-experiment = „Starten“ mischt viele Blätter und zählt die Siege, damit du die genaue Chance nachprüfen kannst.
help-code-write = Schreibe swapCards für den ersten und guessCard für den zweiten Spieler, Ziel für Ziel.
help-code-run = „Start“ spielt ein Blatt. Geh es Zug um Zug durch, in Python auch Zeile für Zeile.
help-code-judge = „Prüfen“ testet etwa 3.000 Blätter und öffnet eines, das deine Spieler verlieren.
help-class = Die Lernenden treten auf ihren Handys mit dem Code auf diesem Bildschirm bei und suchen je ihre eigene Karte. Du führst sie Teil für Teil durch die Stunde.
keys = Tasten
keys-forward = → oder Bild ab
keys-back = ← oder Bild auf
keys-ends = Pos1, Ende
keys-ends-do = Zum Anfang oder zum Ende
keys-toggle = Leertaste
keys-toggle-do = Abspielen oder anhalten
keys-next = Enter
keys-next-do = Den angebotenen nächsten Schritt wählen, etwa „Karte nennen“ oder „Weiter“
keys-row = Mit Tab zur Reihe
keys-row-do = Die Pfeiltasten gehen von Karte zu Karte, Enter wählt eine
keys-help = ?

## Sharing

share = Teilen
share-what = Was teilen?
share-link = Link
share-moment = Diesen Stand
share-moment-why = Der Link öffnet genau das, was du jetzt siehst, mit allen bisherigen Zügen.
share-settings = Diese Werte
share-settings-why = Der Link öffnet dieses Feld der Übersicht. Er enthält auch den Startwert, also liefert das Experiment allen dieselben Zahlen.
share-class = Klassenlink
share-class-why = Alle bekommen dieses Blatt verdeckt und wählen ihre eigene Nummer als Zielkarte. Per Handzeichen zeigt sich dann, dass die Suchen oft gemeinsam gelingen oder scheitern. Probiere es mit dem Blatt „100 Gefangene“ und stelle „Wer sucht“ auf „Du“.
share-challenge = Diese Aufgabe
share-challenge-why = Wer den Link öffnet, bekommt dieselben Blätter wie du, von der ersten Runde an.
share-duel = Dieses Blatt
share-duel-why = Jemand anderes beginnt mit denselben Karten, gegen denselben Gegner.
share-turn = Nächster Zug
share-turn-why = Schicke das dem anderen Spieler. Er zieht und schickt seinen Link zurück.
share-result = Mein Ergebnis
share-result-why = Es zeigt, wie du abgeschnitten hast, und verrät keinen Zug.
share-slide = Für eine Folie
share-slide-why = Der Link öffnet dies als Präsentation, ohne alles Drumherum. Er eignet sich als Adresse eines iframe.
share-page = Diese Seite
share-page-why = Der Link öffnet diese Seite von vorn.
share-local = Diese Kopie von Card Trick liegt nur auf deinem Gerät. Andere können den Link also nicht per Klick öffnen, ihn aber in ihrer eigenen Kopie unter „Teilen“ einfügen.
paste = Link aus anderer Kopie öffnen
paste-open = Öffnen
paste-not-a-link = Das ist kein Link von Card Trick: Solche Links haben einen Teil, der mit #/ beginnt.
copied = Kopiert
copy-again = Neu kopieren
copy-link = Link kopieren
copy-by-hand = Der Browser lässt diese Seite nichts kopieren. Der Text ist markiert: Kopiere ihn mit Strg+C oder halte ihn gedrückt.
copy-secret = Der kopierte Text wird nicht gezeigt, denn er würde das Spiel verraten.
copy-secret-failed = Der Browser lässt diese Seite nichts kopieren, und den Text zu zeigen würde das Spiel verraten. Komm nach dem Spiel wieder oder kopiere die Adresszeile.
qr-code = Der Link als QR-Code
qr-too-long = Dieser Link ist zu lang für einen QR-Code.
class-choose = Die ganze Klasse hat dasselbe Blatt. Nenne deine eigene Nummer als Zielkarte, etwa die aus der Klassenliste.
class-method = Beginne auf Platz { $position } und geh immer zu dem Platz, den die aufgedeckte Karte nennt.
class-compare = Jetzt vergleicht: Wer die eigene Nummer gefunden hat, meldet sich.

## The classroom

classroom = Unterricht
present = Vorführen
present-why = Karten, Erklärung und Zähler füllen den Bildschirm. Mit Presenter oder Pfeiltasten geht es weiter, Esc beendet.
present-leave = Vorführen beenden
pseudocode = Pseudocode
pseudocode-why = Zeigt die Programme beider Spieler neben dem Tisch und hebt die aktuelle Zeile hervor.
picture = Als SVG sichern
picture-why = Die gezeigte Reihe und die Ringe als Bild für Folien.
animation = Als GIF sichern
animation-why = Das gezeigte Spiel Schritt für Schritt, als Animation für PowerPoint und Google Präsentationen.
animation-making = Animation entsteht…
film-target = Finde { $card }
animation-failed = Der Browser konnte die Animation nicht zeichnen.
cancel = Abbrechen
offline = Offline-Kopie sichern
offline-why = Eine Datei, die alles enthält. Sie öffnet sich per Doppelklick, ganz ohne Netz.
offline-keeps-game = Mit der jetzigen Ansicht öffnen
offline-failed = Die Kopie konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch mal.
print = Drucken
worksheet = Arbeitsblatt
worksheet-why = Fünf Aufgaben für Papier und Bleistift, mit Lösungen.
worksheet-how = Jeder Startwert ergibt andere Aufgaben. Die Lösungen kommen auf eine eigene Seite.
worksheet-title = Card Trick: Ringe und Tauschen
worksheet-name = Name
worksheet-seed = Startwert { $seed }
worksheet-task = Jede Karte zeigt auf den Platz mit ihrer Nummer. Schreibe zu jeder Kartenreihe die Ringe auf: (1 → 6 → 2) führt von Platz 1 zu 6, zu 2 und zurück zu 1. Sorge dann mit möglichst wenigen Tauschen dafür, dass kein Ring länger ist als die Zahl der Versuche. Notiere zuletzt die Versuche, die zur Zielkarte führen.
worksheet-key = Lösungen
worksheet-key-note = Ein Ring darf überall beginnen. Auch andere Tausche sind richtig, wenn es nicht mehr sind und kein Ring zu lang bleibt; die Versuche sind dann andere. Bei jedem Versuch steht erst der Platz, dann seine Karte.
worksheet-problem = Finde { $card } in { $flips } Versuchen.
worksheet-cycles = Ringe
worksheet-swaps = Tausche
worksheet-flips = Versuche
worksheet-cycle = ({ $positions })
mat = Unterlage
mat-why = Beschriftete Plätze für echte Spielkarten.
mat-how = Drucke in 100 % und lege die Seiten der Reihe nach aus, mit einer Karte in jedem Feld. Jede Karte nennt den nächsten Platz: Die Kreuz-Dame schickt dich zum Platz D♣. Nimm für 13 Plätze nur die Kreuz-Karten.
mat-place = Platz { $position }
code-first = Erster Spieler
code-list-cycles = folge den Pfeilen und notiere die Ringe
code-while-long = solange ein Ring länger als T und ein Tausch übrig ist:
code-swap = tausche zwei seiner Karten, trenne so höchstens T ab
code-turn-over = drehe die Karten um
code-second = Zweiter Spieler
code-hear-target = höre die Zielkarte
code-first-flip = Karte ← aufdecken(Platz Zielkarte)
code-while-missing = solange Karte ≠ Zielkarte und ein Versuch übrig ist:
code-next-flip = Karte ← aufdecken(Platz Karte)
code-verdict = gewonnen, wenn Karte = Zielkarte

## Your own deck

deck = Blatt…
deck-title = Dein eigenes Blatt
deck-how = Tippe oder füge die Karten von links nach rechts ein, als Zahlen oder mit englischen Kürzeln. Eine Grader-Eingabe geht auch.
deck-example = 3 0 2 1    oder    AS 10h Q♥ 2c
deck-preview = Die gelesenen Karten, von links nach rechts
deck-use = Blatt nutzen
deck-use-last = Mein letztes Blatt nutzen
deck-open = Datei öffnen…
deck-copy-task = Spiel als Grader-Eingabe kopieren
deck-copy-bare = Dieses Blatt kopieren
deck-too-many = Dieses Blatt hat { $cards } Karten, die Reihe zeigt aber höchstens { $most }.
deck-file-refused = Die Datei „{ $file }“ wurde nicht verwendet.
file-too-large = Sie ist größer als die erlaubten { $limit } MiB.
deck-unreadable = Der Browser konnte sie nicht lesen.
presets = Oder beginne mit einer Vorlage
preset-eight-cards = Acht Karten
preset-one-swap = Ein Tausch, 26 Versuche
preset-one-cycle = Ein einziger 52er-Ring
preset-reversed = Rückwärts
preset-full-sort = Ganz sortieren
preset-prisoners = 100 Gefangene
preset-sample = Beispiel der Aufgabe

## Play: the menu and the rounds

menu-stars = Ein Duellsieg ohne Hilfe bringt drei Sterne, ebenso das beste Spiel beim Üben. Mit Tipp oder Zurücknehmen gibt es höchstens zwei, mit einem gezeigten Zug einen.
menu-practice = Üben
continue = Weiter: { $title }, Stufe { $level }
level-title = { $title }: Stufe { $level }
level-under-way = begonnen
attempt-resumed = Du bist wieder da, wo du aufgehört hast.
start-again = Neu starten
attempt-full = Diese Partie hat die Grenze von { $most } Zügen erreicht. Mehr geht nicht.
practice = Nur zum Üben. Nichts wird gespeichert.
practice-early = Dieser Tag kommt erst noch, sein Blatt ist also nur zum Üben.
practice-result = Dein Ergebnis
practice-game = Deine Partie
level-cards = { $cards } Karten
level-flips = { $flips } Versuche
level-one-deck = mit Gedächtnis siegen
level-pen = ohne Ringe, nur mit Stift
level-sabotage = { $yours ->
        [one] ein Tausch
       *[other] { $yours } Tausche
    }
stars = { $stars } von 3 Sternen
all-challenges = Alle Spiele
progress = Runde { $round } von { $rounds }, { $won } gewonnen
progress-flips = Versuche: du { $cost }, Computer { $par }
round-won = Gewonnen
round-lost = Verloren
round-done = Fertig
next-round = Nächste Runde
see-results = Zum Ergebnis
concede = Partie beenden
skip = Weiter
call = Unschlagbar
tool = Werkzeug
tool-pen = Stift
tool-swap = Tausch
solver-found = Der Computer hat { $card } gefunden.
solver-missed = Der Computer hat { $card } nicht gefunden.
ask-nudge = Tipp
ask-idea = Großer Tipp
ask-move = Zug zeigen
hint-flip = Decke Platz { $position } auf.
hint-swap = Tausche die Plätze { $a } und { $b }.
hint-name = Nenne die Karte { $card }.
hint-naming = Suche einen Ring, der noch zu lang ist: Dort findet der Computer keine Karte.
hint-undo = So kannst du nicht mehr gewinnen: Nimm deinen letzten Tausch zurück.
hint-done = Das reicht: Drücke „Fertig“.
hint-call = Wie du auch tauschst, der Computer gewinnt dieses Blatt: Drücke „Unschlagbar“.
play-premise = Eine Suche läuft um einen Ring herum, und der Computer hat nur { $flips } Versuche.

## The duel. $who is 0 for the person, 1 for the solver, and 2 and 3 for two people.

duel = Das Duell
duel-premise = Teilt abwechselnd die Ringe eines Blatts. Wer ein kurzes Stück abtrennt, bekommt es. Wer mehr Karten hat, gewinnt.
duel-play = Gegen { $rival }
duel-continue = Duell fortsetzen
duel-again = Neu geben
duel-opponents = Gegner
duel-two-people = Zu zweit
duel-send = Link senden
duel-title = Duell mit { $rival }
duel-title-daily = { $day }: { $rival }
duel-limit = Stücke bis { $limit } sind deine
duel-take-back = Zug zurück
rival-hasty = Hastig
rival-greedy = Gierig
rival-careful = Achtsam
rival-cunning = Listig
rival-perfect = Perfekt
habit-hasty = sieht nur den längsten Ring
habit-greedy = nimmt immer das meiste
habit-careful = bedenkt deine Antwort
habit-cunning = denkt vier Züge voraus
habit-perfect = macht nie einen Fehler
duel-side = { $who ->
        [0] Du
        [1] Computer
        [2] Sp. 1
       *[3] Sp. 2
    }
duel-cut = { $who ->
        [0] Du hast
        [1] Der Computer hat
        [2] Spieler 1 hat
       *[3] Spieler 2 hat
    } den { $length }er-Ring in { $piece } und { $rest } geteilt und { $taken ->
        [0] nichts
       *[other] { $taken }
    } genommen.
because-longest = Er nahm sich den längsten Ring vor und sah keinen anderen an.
because-greedy = Mehr konnte er auf einmal nicht nehmen.
because-later = Er verzichtete auf { $most }, um später mehr zu bekommen.
because-safe = Er verzichtete auf { $most }, damit du keinen Ring ganz nehmen kannst.
because-no-better = Er lässt einen Ring übrig, der ganz zu haben ist, denn er sah nichts Besseres.
because-most-and-safe = Mehr gab es nicht, und es bleibt kein Ring, der ganz zu haben ist.
duel-solver-starts = Der Computer beginnt.
duel-turn = { $who ->
        [0] Du bist
        [1] Der Computer ist
        [2] Spieler 1 ist
       *[3] Spieler 2 ist
    } dran.
duel-rules = { $who ->
        [0] Du bist
        [1] Der Computer ist
        [2] Spieler 1 ist
       *[3] Spieler 2 ist
    } dran: Ein Tausch in einem Ring teilt ihn. Wer ein Stück bis { $limit } Karten abtrennt, bekommt es. Wer mehr Karten hat, gewinnt.
duel-turn-by-link = { $who ->
        [2] Spieler 1
       *[3] Spieler 2
    } ist dran. Wenn du diesen Link bekommen hast, bist das du: Zieh und schicke den Link zurück.
duel-rules-title = Die Regeln
duel-rule-cut = Tauscht abwechselnd zwei Karten eines Rings. Das teilt ihn.
duel-rule-take = Wer höchstens { $limit } Karten abtrennt, bekommt sie.
duel-rule-win = Ist kein Ring mehr übrig, gewinnt, wer mehr hat.
duel-teach-cut = Tausche zwei Karten eines Rings, und er zerfällt in zwei. Ein Stück bis { $limit } Karten gehört dir. Wähle die markierten Plätze { $a } und { $b }.
duel-teach-whole = Teile nun den { $length }er-Ring so, dass kein Stück mehr als { $limit } hat. Dann gehört er ganz dir.
duel-teach-beware = Wähle eine Karte, und die anderen zeigen, was sie einbringen. Vorsicht: Ein Ring bis { $double } Karten ist ganz zu haben.
duel-refused-same = Wähle zwei verschiedene Karten.
duel-refused-across = Die Plätze { $a } und { $b } liegen auf verschiedenen Ringen, ein Tausch würde sie verbinden. Wähle beide aus einem Ring.
duel-refused-short = Platz { $position } ist aus dem Spiel: Sein Ring hat höchstens { $limit } Karten. Wähle aus einem längeren.
duel-nudge = Ein Ring bis { $double } Karten ist ganz zu haben. Wer wird einen übrig lassen müssen?
duel-idea-take = Teile den { $length }er-Ring und nimm, so viel du kannst.
duel-idea-wait = Teile den { $length }er-Ring, aber nimm jetzt nicht so viel wie möglich.
duel-move = Tausche { $a } und { $b }. Das teilt ihren Ring in { $piece } und { $rest }.
duel-winner = { $who ->
        [0] Du gewinnst
        [1] Der Computer gewinnt
        [2] Spieler 1 gewinnt
       *[3] Spieler 2 gewinnt
    }
duel-no-winner = Remis
duel-won = { $who ->
        [0] Du gewinnst
        [1] Der Computer gewinnt
        [2] Spieler 1 gewinnt
       *[3] Spieler 2 gewinnt
    } { $more } zu { $fewer }
duel-drawn = Remis mit je { $more }
duel-over = { $result }.
duel-no-rings = In diesem Blatt ist kein Ring länger als { $limit }, also gibt es nichts zu teilen: remis.
duel-for-three-stars = Drei Sterne gibt es für einen Sieg ohne Hilfe.

review = Analyse
review-close = Analyse schließen
review-play-on = Ab hier spielen
review-graph = Wer nach jedem Zug bei bestem Spiel gewinnen würde
review-deal = Start
review-move = Zug { $number }: { $outlook }
review-ahead = { $who ->
        [0] du gewinnst
        [1] der Computer gewinnt
        [2] Spieler 1 gewinnt
       *[3] Spieler 2 gewinnt
    } mit { $cards } Vorsprung
review-level = es läuft auf ein Remis hinaus
review-lines = Spielen beide nach diesem Zug optimal, nehmen sie:
review-played = Dieser Zug
review-instead = Besser
idea-hasty = Gegen Hastig nimmst du, so viel du kannst: Ein Ring bis { $double } Karten ist ganz zu haben.
idea-greedy = Gegen Gierig lässt du keinen Ring bis { $double } Karten übrig, denn den nimmt er ganz.
idea-careful = Gegen Achtsam zählst du seine beste Antwort mit: Wer jetzt weniger nimmt, lässt ihm oft weniger.
idea-cunning = Gegen Listig denkst du über die Antwort hinaus: Wem die sicheren Schnitte ausgehen, der verschenkt einen Ring.
idea-perfect = Gegen Perfekt zählst du von Anfang an die sicheren Schnitte aller Ringe, damit sie ihm zuerst ausgehen.
review-best = Kein Zug war besser.
review-slip = { $cards ->
        [one] Das kostete eine Karte
       *[other] Das kostete { $cards } Karten
    }, änderte aber nichts am Ausgang.
review-blunder = Damit war ein besserer Ausgang verspielt.
review-decisive = Dieser Zug entschied das Spiel.
review-better = Besser: { $a } und { $b } tauschen und so { $length } in { $piece } und { $rest } teilen.
flaw-missed = Ein ganzer { $length }er-Ring war zu haben.
flaw-left = Danach war ein { $length }er-Ring ganz zu haben.
flaw-later = Die sicheren Schnitte gehen dann im falschen Moment aus: Die Gegenseite nimmt { $given } statt { $needed } Karten in ganzen Ringen.
flaw-fewer = Die übrigen Schnitte bringen danach weniger Karten.

daily = Blatt des Tages
daily-today = { $day }, gegen { $rival }. Es ist für alle gleich und wird im Lauf der Woche schwerer.
daily-play = Tagesblatt spielen
daily-return = Tagesblatt öffnen
daily-share = Ergebnis teilen
daily-streak = Serie: { $streak ->
        [one] ein Tag
       *[other] { $streak } Tage
    }
daily-earlier = Frühere Tage
daily-this-week = Nur diese Woche
daily-month-before = Voriger Monat
daily-month-after = Nächster Monat
daily-day-won = { $day }: { $stars } von 3 Sternen
daily-day-unfinished = { $day }: nicht beendet
daily-finish = Blatt von { $day } zu Ende spielen
daily-day-played = { $day }: gespielt, nicht gewonnen
boast-title = Card Trick { $date }, Stufe { $level }
boast-won = { $yours }:{ $theirs } gewonnen { $stars }
boast-drawn = { $yours }:{ $theirs } remis
boast-lost = { $yours }:{ $theirs } verloren
boast-moves = Meine Züge: { $marks } (● optimal, ◐ ungenau, ○ Patzer)

## The class: its parts, and the projector

class-title = Stunde
class-run = Stunde halten
class-run-why = Alle suchen auf dem eigenen Handy, und der Beamer zeigt, wie sie gemeinsam gewinnen und verlieren.
class-join-why = Für die Klasse: Gib den Code vom Beamer ein oder kehre in deinen Raum zurück.
class-rehearse = Proben
class-rehearse-why = Dieselbe Stunde mit einer simulierten Klasse. Sie braucht keinen Server.
class-rehearsal = Probe: Die Klasse ist simuliert
class-student = Person { $label }
class-solver = Computer
class-no-code = In einer echten Stunde steht hier der QR-Code.
class-no-server = Eine Live-Stunde braucht den Server der Lehrkraft, und diese Kopie der Seite hat keinen. Nimm den Link, den der Server ausgibt, oder den Code auf dem Beamer.
class-connecting = Verbinde…
class-lost = Die Verbindung ist weg und wird neu aufgebaut. Was schon gezählt wurde, bleibt erhalten.
part-lobby = Lobby
part-predict = Schätzen
part-guess = Raten
part-together = Gemeinsam
part-follow = Folgen
part-swap = Tausch
part-again = Erneut
part-finale = Finale
part-ticket = Kurztest
slide-lobby = Finden wir alle unsere Karte?
slide-guess = Finde deine Karte, wie du willst
slide-together = Diesmal folgst du den Karten
slide-follow = War das Glück?
slide-stand-up = Steh auf, wenn du gescheitert bist
slide-swap = Ein Tausch. Wo schneidest du?
slide-cut = Ein Tausch teilt den Ring in zwei
slide-again = Dasselbe Blatt, nach einem Tausch
slide-finale = Wie standen unsere Chancen?
class-scan = Scanne den Code oder öffne
class-address = Adresse dieses Computers
class-unreachable = Nur dieser Rechner kann diese Adresse öffnen.
class-nobody = Noch ist niemand da. Die Handys müssen im WLAN dieses Rechners sein, und seine Firewall muss sie hereinlassen. Trennt das Schulnetz die Geräte, halte die Stunde mit Handzeichen über eine gehostete Kopie.
class-joined = { $students ->
        [0] Noch ist niemand da.
        [one] Eine Person ist da.
       *[other] { $students } Personen sind da.
    }
class-locked = Der Raum ist gesperrt
class-premise = Ein gemischtes Blatt liegt verdeckt. Wir alle suchen je eine Karte und dürfen je die Hälfte aufdecken.
class-question = Wie groß ist die Wahrscheinlichkeit, dass wir alle unsere Karte finden?
class-a-third = Etwa 1/3
class-vote = Stimme auf deinem Handy ab.
class-voted = von { $all } Stimmen
class-vote-kept = Die Antwort kommt am Ende.
class-guessing = Du hast { $flips } Versuche. Die Klasse gewinnt nur, wenn alle ihre Karte finden.
class-guessed = Mit { $flips } Versuchen bei { $cards } Karten findet etwa die Hälfte ihre Karte. Dass es alle schaffen, ist so, als würden alle eine Münze werfen und „Kopf“ bekommen.
class-following = Beginne bei deiner Nummer und geh dorthin, wohin jede Karte zeigt. Du hast { $flips } Versuche.
class-together-won = Niemand hatte mehr Versuche, und niemand hat geholfen.
class-who-failed = Wer ist gescheitert, und was haben sie gemeinsam?
class-long-ring = Ihr seid alle auf einem Ring. Er hat { $longest } Karten, zu viele für { $flips } Versuche.
class-short-rings = Der längste Ring hat { $longest } Karten, also kommen mit { $flips } Versuchen alle herum.
class-unfinished = Nicht fertig: { $unfinished }.
class-chosen = Dieses Blatt ist gewählt, nicht gemischt.
class-chosen-to-win = Dieses Blatt wurde zum Gewinnen gewählt.
class-chosen-to-lose = Dieses Blatt wurde zum Verlieren gewählt.
class-found = von { $all } mit Erfolg
class-spare = Der Computer sucht { $spare ->
        [one] eine freie Nummer
       *[other] { $spare } freie Nummern
    }.
class-all-win = Alle gewinnen
class-all-would-win = Alle würden gewinnen
class-all-lose = Die Klasse verliert
class-last-find = { $name } findet die letzte Karte.
class-climax = Ein Tausch, und { $all } von { $all }.
class-mend = Ein { $longest }er-Ring ist zu lang für { $flips } Versuche. Wie hilft ein einziger Tausch?
class-proposed = von { $all } Vorschlägen
class-mended = Der Tausch von { $a } und { $b } teilt ihn, und nun ist kein Ring länger als { $flips }.
class-not-mended = Nach dem Tausch von { $a } und { $b } bleibt ein { $longest }er-Ring, und der ist zu lang.
finale-premise = Jeweils die Chance, dass alle { $hunters } in einem gemischten Blatt ihre Karte finden.
finale-guessing = Raten
finale-following = Den Karten folgen
finale-swap = Nach einem Tausch
finale-one-in = 1 von { $odds }
finale-about-one-in = Etwa 1 von { $odds }
finale-always = Immer
finale-guessing-why = { $flips } von { $cards } pro Person, und das { $hunters }-mal
finale-following-why = In { $chance } der Fälle ist kein Ring länger als { $flips }
finale-swap-why = Nur ein Ring kann länger als { $flips } sein; ein Tausch halbiert ihn
finale-vote = Wir haben geschätzt
finale-moral = Ein Blatt besteht aus Ringen, und ein Tausch teilt einen in zwei.
class-ticket = Beantworte die { $count } Fragen auf deinem Handy.
class-answered = von { $all } abgegeben
class-play-again = Noch einmal
class-next = Weiter: { $part }
class-show-votes = Stimmen zeigen
class-end-hunt = Suche beenden
class-untangle = Fäden entwirren
class-best-swap = Bester Tausch
class-another-swap = Anderen Tausch probieren
class-reveal = Zeigen: { $way }
class-review = Frage { $number } besprechen
class-show-answer = Antwort zeigen
class-leave = Projektion verlassen
class-full-screen = Vollbild
class-invite = QR-Code zeigen
class-hide-invitation = QR-Code ausblenden
class-teachers-view = Lehreransicht
class-claim = { $name } bittet aus einem anderen Browser um den eigenen Platz.
class-claim-grant = Zurückgeben
class-claim-refuse = Ablehnen

## The class: the teacher's view

class-parts = Teile der Stunde
class-open-projector = Projektion
class-on-projector = Auf der Leinwand
class-vote-again = Neu abstimmen
class-new-deck = Neues Blatt
class-proposals = Vorschläge der Klasse
class-supporters = { $supporters ->
        [one] eine Stimme
       *[other] { $supporters } Stimmen
    }
class-swap-works = Klappt
class-swap-fails = Klappt nicht
class-waiting-for = Es fehlen noch { $count }
class-flips-so-far = { $name }: { $flips ->
        [0] nicht begonnen
        [one] ein Versuch
       *[other] { $flips } Versuche
    }
class-absent = Abwesend: { $count }
class-clear-absent = Abwesende ausblenden
class-hide-names = Ohne Namen
class-lock = Raum sperren
class-name = Name der Klasse
class-phone = Ein Handy der Klasse
class-results = Ergebnisse
class-column-name = Name
class-found-in = Versuch { $flips }
class-unfinished-at = Nicht fertig ({ $flips })
class-remove = { $name } entfernen
class-is-removed = Entfernt
class-save = Daten sichern
class-end-ask = { $classes ->
        [one] Beenden…
       *[other] { $classes } Klassen beenden…
    }
class-end-why = Das löscht die Namen und Antworten endgültig. Sichere vorher die Ergebnisse, wenn du sie brauchst.
class-size = { $students ->
        [one] eine Person
       *[other] { $students } Personen
    }
class-end = Beenden, löschen
class-notes = Stichpunkte
class-notes-time = { $part }: etwa { $minutes } Minuten
notes-lobby = Alle scannen den Code und geben einen Namen ein.
notes-lobby-say = Sage: Wir sind Gefangene und kommen nur frei, wenn wir alle unsere eigene Karte finden.
notes-lobby-tip = Der Presenter wirkt in beiden Fenstern, und Zurück nimmt jeden Klick zurück. Nachzügler können jederzeit dazukommen.
notes-predict = Sie stimmen ab, wie groß die Chance ist, dass es alle schaffen.
notes-predict-say = Frage: Wie groß ist die Chance für eine Person? Und für zwei?
notes-predict-tip = Verrate noch nichts. Die Abstimmung kommt im Finale wieder.
notes-guess = Alle suchen ihre eigene Nummer, und etwa die Hälfte findet sie.
notes-guess-say = Frage: Kann ein Plan die Chance einer einzelnen Person erhöhen? Nein, keiner.
notes-guess-tip = Die Suche endet, wenn alle fertig sind. Warte nicht auf die Letzten.
notes-together = Sie folgen den Karten, und alle gewinnen.
notes-together-say = Sage: Geh zum Platz mit deiner Nummer. Die Karte dort sagt, wohin es weitergeht.
notes-together-tip = Zähle laut mit und warte auf die letzte Person. Dieses Blatt ist zum Gewinnen gewählt.
notes-follow = In einem anderen Blatt scheitern viele, und sie alle sind auf einem Ring.
notes-follow-say = Frage die Erfolgreichen nach der Zahl ihrer Versuche. Entwirre dann die Fäden und lass die Gescheiterten aufstehen.
notes-follow-tip = Das erste Blatt ist zum Verlieren gewählt. Jedes neue ist einfach gemischt.
notes-swap = Sie sehen die Ringe und schlagen einen Tausch vor.
notes-swap-say = Frage: Was bewirkt ein Tausch innerhalb eines Rings? Und einer zwischen zwei Ringen?
notes-swap-tip = Probiere zuerst einen Vorschlag, der scheitert. Der Presenter führt den beliebtesten aus, der klappt, sonst den des Computers.
notes-again = Sie suchen im reparierten Blatt, und alle gewinnen.
notes-again-say = Sage: Wer steht, setzt sich, sobald die eigene Karte gefunden ist.
notes-again-tip = Warte auf den letzten Fund: Er füllt die ganze Leinwand.
notes-finale = Die drei Chancen erscheinen nebeneinander, über der Abstimmung.
notes-finale-say = Frage: Folgen bringt niemandem mehr Glück. Was ist also anders? Wir gewinnen und verlieren jetzt gemeinsam.
notes-finale-tip = Lass vor jeder Enthüllung schätzen. Allgemein reichen S Tausche und T Versuche für (S + 1) × T Karten.
notes-ticket = Sie beantworten drei Fragen, und du besprichst jede.
notes-ticket-say = Lass jemanden die häufigste falsche Antwort verteidigen, bevor sie durchgespielt wird.
notes-ticket-tip = Sichere die Ergebnisse, bevor du die Stunde beendest, denn dabei werden sie gelöscht.
notes-hands-lobby = Alle scannen den Code und tippen ihre Nummer in der Klassenliste an.
notes-hands-lobby-tip = Tippe auf der Projektion die Nummern der Abwesenden an. Wer kein Handy hat, wechselt sich beim Nachbarn ab und ändert dort die Nummer.
notes-hands-count = Mit dem Code geht es auf den Handys weiter. Zähle die Hände und trage die Zahl ein.
notes-hands-hunt = Alle geben den Code ein und suchen. Danach spielt der nächste Klick jede Suche auf der Leinwand durch.
notes-hands-swap = Die Klasse ruft einen Tausch zu. Wähle seine zwei Perlen auf der Leinwand, oder lass den Presenter den des Computers machen.
notes-hands-ticket = Der Code gibt allen eigene Fragen und danach einen Link für dich. Füge die Links unter Kurztests auswerten ein.

## The class: starting one

guide-premise = Alle suchen ihre Nummer im selben Blatt, verlieren gemeinsam und gewinnen nach einem Tausch alle.
guide-start-live = Stunde starten
guide-start-hands = Mit Handzeichen starten
guide-resume-hands = Zurück zur letzten Stunde mit Handzeichen
guide-others-live = Wo Handys diesen Server nicht erreichen, läuft dieselbe Stunde mit Handzeichen auf jeder gehosteten Kopie von Card Trick.
guide-others-hands = Dafür reichen Handys mit Browser; für Live-Ergebnisse nimm den Kollegiums-Link zum Server deiner Schule oder das Card-Trick-Programm auf deinem Laptop.
guide-others-file = Handys können keine Datei auf deinem Rechner öffnen; nimm für eine echte Stunde eine gehostete Kopie von Card Trick, den Server deiner Schule oder das Programm auf deinem Laptop.
guide-download = Programm herunterladen
guide-with-phones = 45 Minuten, mit Handys
guide-without-phones = 45 Minuten, nur mit Beamer
guide-minutes = { $minutes } min
plan-perform = Trick zeigen
plan-perform-what = Lass jemanden eine Karte nennen. Sie wird gefunden. Frage, wie das geht, und verrate nichts.
plan-rings = Vom Raten zu den Ringen
plan-rings-what = Das erste Kapitel, bis zu 52 Karten. Lass vor jedem Klick abstimmen.
plan-worksheet-what = Zu zweit. Wer schnell ist, probiert das Duell.
plan-rule-what = Tausche zählen, und die Regel dafür finden.
plan-prisoners-what = Rate-Team gegen Pfeil-Team, bei gleicher Mischung.
plan-ticket-what = Fünf Übungsfragen.
classes = Meine Klassen
classes-none = Du hast noch keine Stunde gestartet.
classes-date = Datum
classes-students = Personen
classes-right = { $share } richtig
classes-tick = { $name } auswählen
classes-own-link = Anderen Browser nutzen
classes-others = Die Klassen zeigen, die dieser Browser unter einem anderen Link hat
classes-own-link-why = Dieser Link öffnet deine Klassen in jedem Browser. Bewahre ihn sicher auf und gib ihn niemandem.
classes-sign-out = Abmelden
classes-sign-out-ask = Abmelden…
classes-sign-out-why = Wer diesen Browser nutzt, kann deine Klassen öffnen, bis du dich abmeldest. Sichere vorher diesen Link, denn mit ihm kommst du wieder hinein.
classes-sign-out-others = Dieser Browser hat auch Klassen unter einem anderen Link und vergisst diesen ebenfalls.

## The class: a student's phone

join = Los
join-title = Stunde beitreten
join-room = Raum { $room }
join-code = Der Code auf dem Beamer
join-name = Dein Name
join-not-a-code = Ein Code hat fünf Buchstaben, keine Vokale und keine Ziffern.
join-another = Code eingeben
join-name-taken = { $name } ist schon dabei. Bist du das?
join-same-person = Ja: meinen Platz erbitten
join-another-person = Nein: wir heißen gleich
join-awaiting = Bitte die Lehrkraft, dir deinen Platz zurückzugeben.
join-turned-down = Diesen Platz hast du nicht bekommen.
join-moved = Dein Platz ist jetzt in einem anderen Browser.
class-removed = Die Lehrkraft hat dich aus dem Raum entfernt.
phone-waiting = Warten auf den Server…
phone-teacher-away = Die Seite der Lehrkraft ist zu. Deine Arbeit bleibt erhalten.
share-join-why = Damit kommt die Klasse in den Raum.
link-not-a-room = Im Link ist „room“ gleich „{ $word }“. Ein Raumcode hat aber fünf Buchstaben und keine Vokale.
phone-welcome = Du bist drin. Suche deinen Namen auf dem Beamer.
phone-look-up = Schau nach vorn.
phone-voted = Gezählt. Du kannst dich noch umentscheiden.
phone-guess = Deine Karte ist { $card }. Decke auf, was du willst.
phone-start = Deine Karte ist { $card }. Beginne auf dem passenden Platz { $next }.
phone-go-on = Das war { $last }, also geh zu Platz { $next }.
phone-won = Gefunden
phone-lost = Verfehlt
phone-found = Du hast { $card } in { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    } gefunden.
phone-missed = Deine Versuche waren aufgebraucht, bevor { $card } kam.
phone-stopped = Die Suche ist vorbei.
phone-propose = Wähle zwei als Tauschvorschlag.
phone-proposed = Du schlägst { $a } und { $b } vor. Du kannst ein anderes Paar wählen.
phone-handed-in = Abgegeben. Die Antworten kommen auf der Leinwand.
phone-right = Richtig: { $right }
phone-wrong = Deine Antwort: { $given }, richtig ist { $right }
phone-unanswered = Richtig ist { $right }
denied-no-name = Gib zuerst einen Namen ein.
denied-long-name = Ein Name darf höchstens { $most } Zeichen haben.
denied-locked = Die Lehrkraft hat diesen Raum gesperrt.
denied-full = Dieser Raum ist voll: Er fasst { $most } Personen.
denied-late = Die Stunde ist schon weiter, also zählte das nicht.
denied-off-trail = Folge den Karten: Geh zu Platz { $position }. Das hat nichts gekostet.
denied-unreadable = Der Server hat das nicht verstanden.
denied-no-room = Es gibt keinen Raum mit diesem Code. Vielleicht ist er vertippt, oder die Stunde ist vorbei.
denied-ended = Die Stunde ist vorbei, und ihre Namen und Antworten sind gelöscht.
denied-key = Auf diesem Server halten nur Lehrkräfte Stunden. Öffne den Link für die Lehrkraft, den er ausgegeben hat, oder den fürs Kollegium.
denied-not-yours = Das darfst du nicht.
denied-rooms = Dieser Server hat seine Grenze von { $most } Räumen erreicht. Beende zuerst einen.
denied-guesses = Aus diesem Netz kamen zu viele falsche Codes. Warte kurz oder scanne den QR-Code.
denied-tabs = Diese Stunde ist bei dir in zu vielen Tabs offen. Schließe einen.
denied-fast = Das waren mehr als { $most } Nachrichten pro Sekunde. Die Verbindung wird neu aufgebaut.
denied-long = Eine Nachricht darf höchstens { $most } KB groß sein.
denied-version = Diese Seite hat eine andere Version als der Server. Lade sie neu.
denied-not-saved = Der Server kann nicht speichern, also zählte das nicht. Vielleicht ist seine Festplatte voll: Gib Speicher frei und versuche es noch mal.
denied-name-taken = Jemand im Raum heißt schon so.

## The class: a show of hands

hands-register = Personen in der Klassenliste
hands-lobby = Scanne den Code und tippe deine Nummer in der Klassenliste an. Die Lehrkraft tippt die Abwesenden an.
hands-mark-absent = Person { $number } fehlt
hands-pick-number = Tippe deine Nummer in der Klassenliste an
hands-share-phone = Teilt ihr euch das Handy, wechselt euch ab und tippt oben auf die Nummer, um sie zu ändern.
hands-welcome = Du bist dabei. Zeigt die Leinwand einen Code, gib ihn unten ein.
hands-code = Code
hands-next-code = Code
hands-go = Los
hands-not-digits = Ein Code hat { $digits } Ziffern.
hands-unknown-code = Das ist nicht der Code auf der Leinwand. Prüfe jede Ziffer. Stimmen alle, scanne den QR-Code neu.
hands-vote = Gib den Code ein, wähle eine Antwort und melde dich, wenn sie aufgerufen wird.
hands-voted = Melde dich, wenn die Lehrkraft diese Antwort aufruft.
hands-guess = Melde dich dann, wenn du deine gefunden hast.
hands-found = Hände hoch: gefunden
hands-show = Ergebnis zeigen
hands-playing = Allein das Blatt bestimmt, wie jede Suche verläuft.
hands-proposed = Du schlägst { $a } und { $b } vor. Ruf es in den Raum.
hands-ticket = Gib den Code ein, beantworte deine Fragen und schicke der Lehrkraft den Link, den du bekommst.
hands-mark-tickets = Kurztests auswerten

## The exit ticket, and homework

ticket-flips = Du suchst { $card }. Beginne auf Platz { $start } und folge den Karten. Wie viele Versuche brauchst du?
ticket-fail = { $cards } Personen folgen in diesem Blatt den Karten, mit je { $flips } Versuchen. Wie viele scheitern?
ticket-swap = Wir tauschen die Karten auf { $a } und { $b }. Wie viele Karten hat dann der längste Ring?
ticket-commonest = { $students }-mal kam { $wrong }: { $why }.
ticket-which = Welche Antwort stimmt, und warum?
ticket-tempting = Verlockend ist { $wrong }: { $why }.
ticket-flips-why = Es sind { $right }, ein Versuch für jede Karte des Rings.
ticket-fail-why = Alle { $right } auf dem langen Ring scheitern, denn alle müssen ganz herum.
ticket-swap-why = Der Tausch teilt den Ring in zwei, und das längere Stück hat { $right }.
mistake-last-flip = das vergisst den letzten Versuch
mistake-start-twice = das zählt den Start doppelt
mistake-every-card = das führt den Weg über jede Karte
mistake-far-end = das zählt nur die Karten jenseits der Versuche
mistake-half = das ist die Hälfte, wie beim Raten
mistake-everyone = das zählt den kurzen Ring mit
mistake-no-change = das lässt den Ring ganz
mistake-two-cards = das nimmt die zwei Karten aus dem Ring
mistake-shorter-piece = das ist das kürzere Stück
mistake-miscounted = das ist verzählt
homework = Hausaufgabe
homework-why = Teile einen Link. Die Klasse schickt Links zurück, und du bekommst eine ausgewertete Tabelle.
homework-title = Drei Fragen und ein Satz
homework-intro = Alle suchen ihre eigene Karte: Beginne auf dem Platz mit deiner Nummer und geh dorthin, wohin jede Karte zeigt. Du hast eigene Blätter, und das ist keine Prüfung.
homework-learn = Stunde verpasst? Lerne erst den Trick.
homework-start = Start
homework-resume = Weiter als { $name }
homework-why-it-works = In einem Satz: Warum lässt ein Tausch alle gewinnen?
homework-too-long = Das sind { $length } Zeichen, und ein Satz darf bis zu { $most } haben.
homework-finish = Fertig, Link holen
homework-hand-in = Schicke diesen Link jetzt deiner Lehrkraft
homework-hand-in-how = Deine Antworten stecken darin, und noch ist nichts gesendet. Füge ihn ganz in eine Mail ein, oder wo ihr sonst abgebt.
homework-link = Dein Link zum Abgeben
unsaved-homework = Der Speicher dieses Browsers ist voll oder gesperrt. Diese Arbeit bleibt nur, bis du die Seite schließt.
receipt-title = Abgabe von { $name }
receipt-whole = Dieser Link ist vollständig und gehört zu Aufgabe { $assignment }. Ist es deiner, schicke ihn deiner Lehrkraft.
receipt-add = Ich bin die Lehrkraft: auswerten
marks-title = Aufgabe { $assignment }
marks-new = Neue Aufgabe
marks-how = Alle beantworten drei Fragen zu eigenen Blättern, schreiben einen Satz und schicken dir einen Link. Die Auswertung bleibt in diesem Browser.
marks-no-exam = Das ist keine Prüfung: Man kann es erneut versuchen, jeden Namen eingeben oder den eigenen Link auswerten.
marks-share = Gib deiner Klasse diesen Link
marks-paste = Füge ein, was zurückkommt
marks-paste-how = Ganze Mails gehen auch, bis { $megabytes } MB auf einmal.
marks-read = Links finden
marks-too-long = Das sind mehr als { $megabytes } MB, also wurde nichts gelesen. Füge es in Teilen ein.
marks-no-links = Dieser Text hat keinen Abgabe-Link. Ein solcher enthält „homework?work=“.
marks-added = { $count ->
        [0] Keine Abgabe kam hinzu.
        [one] Eine Abgabe kam hinzu.
       *[other] { $count } Abgaben kamen hinzu.
    }
marks-repeats = { $count ->
        [one] Ein Link war doppelt
       *[other] { $count } Links waren doppelt
    }, und niemand zählt zweimal: { $names }.
marks-other-assignment = Der Link von { $name } gehört zu einer anderen Aufgabe und steht in deren Tabelle:
marks-unread = { $count ->
        [one] Ein Link ließ sich nicht lesen.
       *[other] { $count } Links ließen sich nicht lesen.
    }
marks-damaged = Der Link in Zeile { $line } ist beschädigt: gekürzt oder verändert. Bitte noch einmal darum.
marks-damaged-from = Der Link in Zeile { $line } ist beschädigt: gekürzt oder verändert. Er stammt wohl von { $name }; bitte noch einmal darum.
marks-newer = Der Link in Zeile { $line } stammt aus einem neueren Card Trick. Lade die Seite neu und füge ihn noch einmal ein.
marks-count = Abgegeben: { $count }
marks-separator = Spalten getrennt durch
marks-commas = Komma
marks-semicolons = Semikolon
marks-save = Als CSV sichern
marks-score = Punkte
marks-flips = 1. Versuche bis zur Karte
marks-fail = 2. Wie viele scheitern
marks-swap = 3. Nach einem Tausch
marks-sentence = Warum es klappt
marks-wrong = { $given } statt { $right }
marks-namesake = Gleicher Name oder zweiter Anlauf
marks-delete-ask = Aufgabe löschen…
marks-delete-why = Das löscht ihre Namen und Antworten aus diesem Browser. Sichere vorher die CSV, wenn du sie brauchst.
marks-delete = Löschen
link-damaged-hand-in = Dieser Abgabe-Link ist beschädigt: gekürzt oder verändert.
link-newer-hand-in = Dieser Abgabe-Link stammt aus einem neueren Card Trick.

## Play: Find the card

find-title = Finde die Karte
find-goal = Der Computer hat zur Hilfe einige Karten getauscht und findet alle fünf Zielkarten. Schaffst du das auch?
find-goal-one-deck = Finde fünf Zielkarten im selben Blatt mit weniger Versuchen als der Computer, der alles wieder vergisst.
find-same-deck = Es ist dasselbe Blatt, wieder verdeckt. Hast du diese Karte schon gesehen?
find-solvers-flips = Der Computer brauchte { $count ->
        [one] einen Versuch
       *[other] { $count } Versuche
    }: { $flips }
find-same-flips = Der Computer deckt genau dieselben Karten auf.
find-dead-end-missed = Zum Sieg gehören alle fünf Zielkarten, also ist diese Partie nicht mehr zu gewinnen.
find-dead-end-flips = Selbst mit einem Versuch pro Runde schlägst du den Computer nicht mehr, also ist diese Partie nicht mehr zu gewinnen.
find-nudge = Zu jeder Karte gibt es einen passenden Platz. Was könnte dir eine Karte sagen?
find-idea = Beginne auf dem Platz, der zur Zielkarte passt. Geh dann immer zu dem Platz, den die aufgedeckte Karte nennt.
find-nudge-one-deck = Das Blatt ändert sich nie, und jede Suche zeigt dir mehr Karten als nur die gesuchte.
find-idea-one-deck = Geh direkt zu einer Karte, die du schon gesehen hast. Beginne sonst auf dem passenden Platz und folge den Karten.

## Play: Make the swaps

swaps-title = Tauschen
swaps-goal = Tausche so, dass der Computer selbst die schwerste Zielkarte findet, dreimal in Folge.
swaps-prompt = Nach { $left ->
        [one] einem Tausch
       *[other] { $left } Tauschen
    } darf kein Ring länger als { $flips } sein: Wähle zwei Karten oder wische durch einen Ring.
swaps-prompt-pen = Nach { $left ->
        [one] einem Tausch
       *[other] { $left } Tauschen
    } darf kein Ring länger als { $flips } sein. Der Stift nummeriert den Ring der gewählten Karte; wechsle dann zu „Tausch“.
swaps-used = Deine Tausche sind verbraucht. Drücke „Fertig“, und der Computer sucht die schwerste Zielkarte.
swaps-dead-end = Diese Ringe brauchen noch { $need ->
        [one] einen Tausch
       *[other] { $need } Tausche
    }, und du hast { $left ->
        [0] keinen
        [one] einen
       *[other] { $left }
    }: Nimm einen Tausch zurück oder beende die Partie mit „Fertig“.
swaps-nudge = Ein Tausch in einem Ring teilt ihn. Du hast keinen zu verschenken, also darf kein Stück kürzer als { $flips } werden.
swaps-idea = Nimm einen zu langen Ring und tausche zwei Plätze, die auf ihm genau { $flips } Schritte auseinanderliegen.

## Play: Stump the solver

stump-title = Stell eine Falle
stump-goal = Verdirb viermal in Folge das Blatt so, dass der Computer scheitert, oder erkenne, dass er unschlagbar ist.
stump-prompt = { $left ->
        [0] Deine Tausche sind verbraucht.
        [one] Du hast einen Tausch, um Ringe zu verbinden.
       *[other] Du hast { $left } Tausche, um Ringe zu verbinden.
    } Dann hat der Computer { $solvers ->
        [one] einen Tausch
       *[other] { $solvers } Tausche
    }, um jeden Ring auf { $flips } zu kürzen.
stump-name = Wähle eine Karte, die der Computer nicht findet: Er hat fertig getauscht.
stump-nudge = Ein Tausch zwischen zwei Ringen verbindet sie. Welche Längen kosten den Computer einen Schnitt mehr? Die größte ist nicht immer die beste.
stump-idea = Ziehe von jeder Ringlänge so oft { $flips } ab, bis höchstens { $flips } bleibt. Verbinden kostet den Computer nur dann einen Tausch mehr, wenn beide Reste zusammen über { $flips } liegen.

## Play: the results

results-won = { $title }, Stufe { $level }: gewonnen
results-lost = { $title }, Stufe { $level }: diesmal nicht
results-drawn = { $title }, Stufe { $level }: remis
results-best = Das beste Spiel
next-level = Nächste Stufe
play-again = Noch mal
summary-flips = Du hast { $rounds_won } von { $rounds } in { $cost ->
        [one] einem Versuch
       *[other] { $cost } Versuchen
    } gefunden, der Computer alle in { $par }.
summary-swaps = Du hast alle { $rounds } Runden gewonnen und { $cost }-mal getauscht, samt Zurückgenommenem; die Vorgabe ist { $par }.
summary-sabotage = Du hast alle { $rounds } Runden gewonnen. Wo der Computer zu schlagen war, hast du { $cost }-mal getauscht, samt Zurückgenommenem; die Vorgabe ist { $par }.
summary-streak = Du brauchst alle { $rounds } Runden und hast Runde { $lost } verloren.
summary-hints = { $hints ->
        [0] Du hast keinen Tipp genutzt.
        [one] Du hast einen Tipp genutzt.
       *[other] Du hast { $hints } Tipps genutzt.
    }
summary-not-fewer = Zum Sieg brauchst du weniger Versuche als der Computer.
summary-without-hints = Spiele für drei Sterne ohne Tipps.
advice-flips = Für drei Sterne darfst du nicht mehr Versuche brauchen als der Computer.
advice-remember = Geh für drei Sterne direkt zu jeder schon gesehenen Karte und folge sonst den Karten. Hier braucht das { $perfect } Versuche.
advice-no-undo = Nimm für drei Sterne keinen Tausch zurück.
advice-no-hints-either = Nutze auch keine Tipps.
results-round = Runde
results-round-won = { $round } gewonnen
results-round-lost = { $round } verloren
results-yours = Dein Spiel
results-solvers = Spiel des Computers
results-replay = Am Tisch abspielen
results-flips = { $count ->
        [0] Kein Versuch.
        [one] Ein Versuch: { $flips }
       *[other] { $count } Versuche: { $flips }
    }
results-swap = Plätze { $a } und { $b } getauscht.
results-solvers-swap = Der Computer tauschte die Plätze { $a } und { $b }.
results-solvers-flips = Dann deckte er auf: { $flips }
results-no-swaps = Kein Tausch.
difference-followed = Du hast es genau wie der Computer gemacht: auf dem Platz beginnen, der zur Zielkarte passt, und dann den Karten folgen.
difference-no-flip = Du hast vor dem ersten Versuch aufgegeben. Der Computer beginnt auf dem Platz, der zur Zielkarte passt, und folgt dann den Karten.
difference-stopped = Du warst auf dem Weg des Computers und hast { $short_by ->
        [one] einen Versuch
       *[other] { $short_by } Versuche
    } zu früh aufgegeben.
difference-start = Du hast auf Platz { $yours } begonnen. Der Computer beginnt auf { $solvers }, passend zur Zielkarte, und folgt den Karten: Dieser Weg muss zur Zielkarte führen.
difference-strayed = Im Versuch { $flip } bist du zu Platz { $yours } gegangen. Der Computer ging zu { $solvers }, wohin die Karte davor zeigte.
difference-remembered = Du kanntest diese Karte schon, der Computer fängt von vorn an. Das hat dir { $saved ->
        [one] einen Versuch
       *[other] { $saved } Versuche
    } gespart.
difference-forgot = Du hattest diese Karte in Runde { $round } auf Platz { $position } aufgedeckt. Wer das noch weiß, braucht nur einen Versuch.
difference-clean = Jeder Ring hat am Ende genau die Länge { $flips }, und kein Tausch war verschenkt.
difference-unused = Du hattest noch Tausche übrig und hast einen { $longest }er-Ring gelassen: zu lang für { $flips } Versuche.
difference-uneven = Tausch { $swap } ergab Ringe der Längen { $one } und { $other }. Wenn kein Tausch zu verschenken ist, muss jeder Schnitt ein Vielfaches von { $flips } abtrennen.
difference-needless = Tausch { $swap } teilte einen { $length }er-Ring, der schon kurz genug war.
difference-joined = Tausch { $swap } hat nichts geteilt: Das tut nur ein Tausch innerhalb eines Rings.
difference-stumped = Dein Blatt brauchte { $need } Tausche, mehr als der Computer hat.
difference-target = Deine Karte lag in einem { $length }er-Ring, und der ist kurz genug. Mit jeder Karte aus dem { $longest }er-Ring hättest du gewonnen.
difference-mild = Dein Blatt brauchte { $need ->
        [0] keinen Tausch
        [one] nur einen Tausch
       *[other] nur { $need } Tausche
    }. Bei bestem Spiel braucht es { $best }, mehr als der Computer hat. Der erste Tausch verbindet dann die Ringe der Längen { $one } und { $other }.
difference-wrong-call = Der Computer war zu schlagen: Bei bestem Spiel braucht das Blatt { $best } Tausche, mehr als er hat. Der erste Tausch verbindet dann die Ringe der Längen { $one } und { $other }.
difference-right-call = Richtig erkannt: Auch bestens verbunden braucht dieses Blatt nur { $best ->
        [one] einen Tausch, und den
       *[other] { $best } Tausche, und die
    } hat der Computer.
difference-missed-call = Hier war der Computer unschlagbar: Auch bestens verbunden braucht das Blatt nur { $best ->
        [one] einen Tausch, und den
       *[other] { $best } Tausche, und die
    } hat er.

## The Table

toolbar-summary = { $cards } Karten · { $swaps ->
        [one] 1 Tausch
       *[other] { $swaps } Tausche
    } · { $flips ->
        [one] 1 Versuch
       *[other] { $flips } Versuche
    }
game-settings = Spieloptionen
seats-summary = { $first }, { $second }
solver-plays-both = Computer allein
solver-swaps = Computer tauscht
you-swap = Du tauschst
program-swaps = Programm tauscht
solver-flips = Computer sucht
you-flip = du suchst
program-flips = Programm sucht
settings-close = Optionen schließen
setting-key = Schlüssel
solver-what = Der Computer kann jede der beiden Rollen übernehmen.
dare = Ich tausche { $swaps }-mal. Mein Partner sieht nichts und findet dann jede Karte in { $flips } Versuchen.
player-sees = sieht die Karten
player-blind = sieht nichts
perform-swap = Tausch { $count }: Tausche { $one } auf Platz { $a } mit { $other } auf Platz { $b }.
perform-done = Ist getauscht
coach-start = Beginne auf dem passenden Platz { $position } und geh dann dorthin, wohin jede Karte zeigt.
coach-strayed = Diese Karte liegt abseits der Spur. Die geht auf Platz { $position } weiter.
go-play = Zum Spiel
setting-cards = Karten
setting-swaps = Tausche
setting-flips = Versuche
setting-target = Zielkarte
setting-first = Wer tauscht
setting-second = Wer sucht
setting-rings = Ringe
field-fewer = { $name }: eins weniger
field-more = { $name }: eins mehr
field-refused = „{ $name }“ muss eine ganze Zahl von { $least } bis { $most } sein. Es bleibt bei { $value }.
seat-solver = Computer
seat-you = Du
seat-program = Programm
target-random = Zufall
target-chosen = Gewählt
shuffle = Mischen
badge-label = Der Computer
badge-always = Siegt immer
badge-label-alone = Computer allein
badge-would-win = Würde siegen
badge-label-chance = Findet jede Karte in
badge-chance = { $chance } der Fälle
badge-label-tiny = Chance, alle zu finden
watch-trick = Trick ansehen
start = Start
name-a-card = Karte nennen
picker-why = Welche du willst. Der erste Spieler erfährt sie nie.
picker-random = Zufällig wählen
try-yourself = Selbst probieren
show-solver = Dem Computer hier zusehen
show-how = Wie geht das?
another-target = Neues Ziel
try-swaps = { $need ->
        [one] 1 Tausch
       *[other] { $need } Tausche
    } geben
new-deal = Neu geben
undo = Zurück
finish-swapping = Fertig: umdrehen
give-up = Aufgeben
dealt-for-fair-play = Diese Änderung hätte die Karten verraten, darum wurde neu gemischt.
hand-over = An den zweiten Spieler übergeben
hand-over-why = Die Karten liegen verdeckt und bleiben es, bis die Suche vorbei ist. Nicht vorsagen!
hand-over-ready = Ich bin Spieler 2

every-title = Jede Karte testen
every-why = Der Computer sucht nacheinander jede Karte, mit höchstens { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    }. Unter jeder Karte steht die Zahl der Versuche, oder ein Kreuz, wenn er scheitert. Wähle eine Karte der letzten Gruppe, um sie als Zielkarte zu spielen.
every-before = Vor dem Tauschen: { $found } von { $cards } gefunden
every-after = { $swaps ->
        [0] Ohne Tausch
        [one] Nach dem Tausch
       *[other] Nach den { $swaps } Tauschen
    }: { $found } von { $cards } gefunden
every-found = { $card }: in { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    } gefunden
every-missed = { $card }: nicht gefunden

## Learn

lesson-contents = Kapitel
lesson-next = Weiter
lesson-show-me = Zeig’s mir
lesson-deeper = Mehr dazu
lesson-right = Richtig
lesson-wrong = Nicht ganz
lesson-restart = Zum Anfang
lesson-retry = Noch mal
lesson-answer = Die Antwort ist „{ $answer }“.
lesson-you-said = Du hast „{ $answer }“ gesagt.
lesson-played-out = Der Tisch zeigt, was dabei herauskommt.
lesson-split = Der Tausch teilt den { $sum }er-Ring in { $one } und { $other }.
lesson-joined = Dieser Tausch verbindet { $one } und { $other } zu { $sum }.
story-title = Das Geheimnis
story-untangle = Entwirren
story-strayed = Suche die { $position } auf dem Tisch und tippe auf die Karte darüber.

guess-task = Finde die { $card }. Du hast { $flips ->
        [one] noch einen Versuch
       *[other] { $flips } Versuche
    }: Tippe auf eine Karte.
guess-lucky = Gefunden! Raten klappt jedes zweite Mal, aber ein anderer Weg klappt immer.
guess-unlucky = Verpasst. Raten klappt jedes zweite Mal, aber ein anderer Weg klappt immer.

arrows-start = Lies jede Karte als Pfeil. Die { $card } zeigt auf Platz { $next }. Tippe auf die Karte dort.
arrows-follow = Die { $card } zeigt auf Platz { $next }.
arrows-closed = Die { $card } zeigt zurück auf Platz { $next }, deinen Start. Die Pfeile bilden einen Ring.

rings-appear = Jedes Blatt entwirrt sich zu solchen Ringen aus Plätzen. In der Mathematik heißen sie Zyklen.
home-start = Nun liegen sie verdeckt. Um die { $card } zu finden, beginne auf Platz { $start }: Tippe auf die Karte dort.
home-found = Gefunden! Nur die { $card } zeigt zurück auf { $start }, also führt eine Runde um den Ring zu ihr.
long-start = Hier ist eine neue Mischung. Finde die { $card } genauso: Beginne auf Platz { $start }.
long-missed = Deine Versuche sind verbraucht. Dieser Ring hat { $length } Karten, und du hattest nur { $flips } Versuche.
long-fix = Abhilfe


cut-task = Der erste Spieler darf zwei Karten tauschen. Wische über den langen Ring, oder tippe auf Platz { $a } und { $b }.
cut-retry = Ein Ring ist noch länger als 4.
cut-why = Die zwei hellen Pfeile haben ihre Ziele getauscht.
cut-find = Suche die { $card } noch einmal: Beginne auf Platz { $start }.
cut-moral = Gefunden! Kein Ring ist mehr länger als deine 4 Versuche, also findest du jede Karte.
cut-to-pack = Jetzt mit 52
pack-own = Das sind die 52 Karten des Tricks, den du gesehen hast.
pack-any = Ein ganzes Blatt geht genauso, mit 3 Tauschen und 13 Versuchen.
pack-rings = { $long ->
        [0] Kein Ring ist
        [one] Ein Ring ist
       *[other] { $long } Ringe sind
    } zu lang für { $flips } Versuche. Der erste Spieler sieht das.
pack-way = Nun ist jeder Ring kurz genug. Der zweite Spieler ging einmal um diesen und fand die { $card }.
pack-worst = Am schlimmsten ist ein Ring aus allen 52 Karten, denn darin ist noch nichts geteilt.
pack-cut = { $swaps }-mal teilen

count-three-rings = Ringe der Längen 9, 5 und 2, wieder vier Versuche. Wie viele Tausche braucht dieses Blatt?
count-three-rings-why = Aus den 9 müssen drei Stücke werden, das kostet zwei Tausche. Die 5 kosten einen, die 2 keinen.
count-moral = So zählst du die Tausche eines Blatts: Teile jede Ringlänge durch die Zahl der Versuche, runde auf und ziehe eins ab. Addiere dann alles.

rule-title = Die Regel
rule-longest = Du hast { $swaps } Tausche und { $flips } Versuche. Wie lang darf ein Ring höchstens sein, damit du ihn noch klein genug bekommst?
rule-longest-why = Zwei Tausche ergeben drei Stücke, und jedes darf 5 Karten haben: 3 × 5 = 15.
rule-which = Nun allgemein: n Karten, S Tausche und T Versuche. Wann klappt der Trick bei jedem Blatt?
rule-sum = S + T ≥ n
rule-product = S × T ≥ n
rule-right = (S + 1) × T ≥ n
rule-moral = S Tausche ergeben S + 1 Stücke mit je bis zu T Karten. Der Trick klappt also immer, wenn (S + 1) × T ≥ n gilt.

pack-moral = { $swaps } Schnitte ergeben { $pieces } Ringe zu { $flips }. Also reichen { $flips } Versuche für jede Karte, bei jeder Mischung.

prisoners-title = Die 100 Gefangenen
prisoners-story = Ein berühmtes Rätsel: Die Nummern von 100 Gefangenen liegen gemischt in 100 Schubladen. Jeder darf allein 50 öffnen. Alle kommen nur dann frei, wenn jeder seine Nummer findet.
prisoners-predict = Sie dürfen einen Plan verabreden, aber niemand tauscht etwas. Wie groß ist ihre Chance mit dem besten Plan?
prisoners-next-to-none = Fast null
prisoners-one-percent = Etwa 1/100
prisoners-a-third = Fast 1/3
prisoners-rooms = Zwei Räume bekommen dieselbe Mischung. Das Rate-Team öffnet zufällige Schubladen. Im Pfeil-Team beginnt jeder bei seiner Nummer und folgt den Pfeilen.
prisoners-hunting = Jeder Punkt ist ein Gefangener, und alle suchen zugleich. Eine Schublade leuchtet auf, wenn der Besitzer der Nummer darin sie gefunden hat.
prisoners-lucky = Im Rate-Team fanden { $guessers } ihre Nummer, doch scheitert einer, verlieren alle. Im Pfeil-Team fanden alle 100 ihre, gruppenweise.
prisoners-why = Jede Gruppe ist ein Ring: Alle auf ihm sind zugleich fertig, nach so vielen Schubladen, wie er lang ist. Der längste hat hier { $longest }, also reichen 50.
prisoners-again = Diese Mischung war ein Glücksfall. Hier ist eine, die keiner ist.
prisoners-unlucky = Diesmal fanden im Rate-Team { $guessers } ihre Nummer. Es gibt aber einen { $longest }er-Ring, also scheitern im Pfeil-Team { $longest } gemeinsam.
prisoners-many = Nun { $shuffles } Mischungen, wie sie gerade kommen. Jede erhöht die Säule für die Zahl derer, die ihre Nummer fanden.
prisoners-together = In beiden Räumen schafft es im Mittel die Hälfte. Das Rate-Team bleibt nahe daran. Im Pfeil-Team schaffen es entweder alle 100 oder weniger als die Hälfte; es kommt mit einer Wahrscheinlichkeit von { $chance } frei.
prisoners-guard = Das sind die Ringe der Pech-Mischung. Angenommen, ein freundlicher Wärter schaut vorher in alle Schubladen und darf einmal tauschen. Wie groß ist die Chance jetzt?
prisoners-a-half = 1/2
prisoners-two-thirds = Etwa 2/3
prisoners-certain = Sicher
prisoners-guard-why = Das ist unsere Regel: (1 + 1) × 50 = 100.
prisoners-moral = Die Gefangenen und der Kartentrick sind dasselbe Rätsel. Als Nächstes: woher ihre 31 % kommen.
prisoners-prisoners = Gefangene
prisoners-drawers = Schubladen
prisoners-openings = Versuche
prisoners-guessers = Rate-Team
prisoners-followers = Pfeil-Team
prisoners-found = mit Erfolg
prisoners-free = Alle frei
prisoners-lost = Verloren
prisoners-opened = Versuch { $openings } von { $most }
prisoners-axis = Wie viele ihre Nummer fanden, bei { $shuffles ->
        [one] einer Mischung
       *[other] { $shuffles } Mischungen
    }
prisoners-times-free = { $times ->
       *[other] Mal alle frei
    }
prisoners-losses = Wenn sie verloren, fanden { $fewest } bis { $most } ihre Nummer.
prisoners-rings = Die Längen der Ringe
prisoners-too-long = zu lang

fewer-title = Zu wenige Tausche
fewer-try = Kann ein Tausch mehr als einen Ring hinzufügen? Probiere irgendeinen.
fewer-one-more = Ein Tausch bewegt nur zwei Pfeile. Er teilt einen Ring in zwei oder verbindet zwei zu einem, also kommt nie mehr als ein Ring hinzu.
fewer-pieces = Käme ein klügerer Partner mit weniger Tauschen aus? Auf wie viele Ringe müssen sich diese 13 Karten bei vier Versuchen mindestens verteilen?
fewer-pieces-why = Drei 4er-Ringe fassen nur 12.
fewer-join = Spart es einen Tausch, Ringe erst zu verbinden? Tausche zwei Karten aus verschiedenen Ringen.
fewer-join-why = Diese zwei Ringe brauchten je einen Tausch, und ein 10er-Ring braucht immer noch zwei.
fewer-moral = Mit weniger Tauschen als Schnitten geht es also nicht, solange die Suche den Pfeilen folgt.

chance-how-many = Die Gefangenen verlieren, wenn ein Ring länger als 50 ist. Wie viele solche Ringe kann es bei 100 Karten geben?
chance-only-one = Zwei bräuchten 102 Karten. Die Verlustfälle überschneiden sich also nicht, und wir dürfen die Wahrscheinlichkeiten für einen Ring der Länge 51, 52 und so weiter bis 100 addieren.
chance-whole = Beginne mit dem längsten. Wie groß ist die Wahrscheinlichkeit, dass beim Mischen ein Ring aus allen 100 entsteht?
chance-one-in = 1/{ $count }
chance-whole-why = Folge den Pfeilen ab einer Karte: Der Ring bleibt mit der Wahrscheinlichkeit 99/100 offen, dann mit 98/99 und so weiter bis 1/2. Beim Multiplizieren kürzt sich fast alles weg.
chance-sixty = Und die Wahrscheinlichkeit für einen Ring aus genau 60?
chance-sixty-why = Wähle seine Karten auf 100! / (60! × 40!) Arten, verbinde sie auf 59! Arten zum Ring und mische den Rest auf 40! Arten. Das ergibt 100! / 60 von 100! Mischungen.
chance-sum = Das gilt ebenso für jede Länge über 50. Sie verlieren also mit der Wahrscheinlichkeit 1/51 + 1/52 + … + 1/100 = { $lost } und gewinnen mit den übrigen { $won }.

practice-title = Übungen
practice-number = Frage { $number } von { $count }.
practice-flips = Wie viele Versuche brauchst du, um die Karte { $card } zu finden? Beginne auf dem Platz mit ihrer Nummer und folge den Karten.
practice-flips-why = Die Suche beginnt auf Platz { $start }, in einem { $length }er-Ring, und trifft { $card } zuletzt. Das sind { $length } Versuche.
practice-need = Wie oft musst du mindestens tauschen, damit jede Karte in { $flips } Versuchen zu finden ist?
practice-need-why = Teile jede Ringlänge durch { $flips }, runde auf, ziehe eins ab und addiere.
practice-cut = Tausche zwei Karten so, dass kein Ring länger als { $flips } ist.
practice-cut-why = Der lange Ring muss halbiert werden, mit zwei Plätzen im Abstand von { $flips } Schritten, etwa { $a } und { $b }.
practice-least-flips = { $cards } Karten und { $swaps ->
        [one] ein Tausch
       *[other] { $swaps } Tausche
    }: Was ist die kleinste Zahl von Versuchen, die bei jeder Mischung reicht?
practice-least-flips-why = ({ $swaps } + 1) × { $flips } = { $reach } ist mindestens { $cards }. Mit einem Versuch weniger wären es nur { $short }.
practice-least-swaps = { $cards } Karten und { $flips } Versuche: Was ist die kleinste Zahl von Tauschen, die bei jeder Mischung reicht?
practice-least-swaps-why = ({ $swaps } + 1) × { $flips } = { $reach } ist mindestens { $cards }. Mit einem Tausch weniger wären es nur { $short }.
practice-score = Du hast { $right } von { $count } richtig.
practice-end = Die Lektion ist zu Ende. Probiere neue Fragen oder tritt im Tab „Spiel“ gegen den Computer an.
practice-again = Neue Fragen

signal-title = Ein Tausch als Nachricht
signal-can-it = Ein Tausch und 20 Versuche erfüllen die Regel nicht, und dieser 47er-Ring braucht zwei Tausche. Schneiden gewinnt { $chance } der Mischungen. Kann der eine Tausch mehr als nur schneiden?
signal-can-no = Nein, mehr geht nicht
signal-can-yes = Ja, viel mehr
signal-idea = Die Ringe kommen von unserer Festlegung, dass jede Karte auf ihre eigene Nummer zeigt. Zeigen die Karten woandershin, hat dasselbe Blatt andere Ringe.
signal-codebook = Die ersten { $header } Karten werden also zum Kopf, den beide Spieler lesen können. Nach einem verabredeten Rezept bestimmt er ein Codebuch: eine gemischte Liste, wohin jede andere Karte zeigt. Nach dem Lesen bleiben { $reach } Versuche für einen Ring.
signal-try = Tausche eine Kopfkarte mit einer beliebigen anderen und beobachte die Ringe.
signal-retry = So blieb der Kopf, wie er war. Nimm eine der markierten Karten am Anfang der Reihe.
signal-many = Dein neuer Kopf ist vielleicht nicht besser, aber jeder ist wie neu gewürfelt, und ein Tausch bietet etwa 200 davon.
signal-search = Der Partner probiert in Gedanken einen Kopf nach dem anderen und macht den Tausch, der keinen Ring zu lang lässt.
signal-moral = Eine Garantie gibt es nicht, aber eine Mischung, bei der jeder Kopf versagt, ist sehr selten. Der Tab „Chancen“ misst das, und der Tisch bietet diese Strategie an, wo sie hilft.

## The signal solver

solver-cycle = Lehrbuch
solver-signal = Signal
solver-offer = Mit diesen Werten gewinnt die Strategie „{ $solver }“ öfter.
signal-improvement = Der Kopf und ein verabredeter Schlüssel ({ $key }) bestimmen eine Mischung, die beide Spieler nachbilden können: das Codebuch.
badge-over = über { $chance }
badge-about = etwa { $chance }
badge-better = Für diese Strategie gibt es keinen exakten Wert. Sie gewinnt mehr Blätter als die { $chance } von „Lehrbuch“, und der Tab „Chancen“ misst, wie viele.
header = Kopf
slot-in-header = { $slot }, im Kopf
codebook = Codebuch
codebook-how = Karte → Platz, auf den sie zeigt
codebook-unread = Es hängt vom Kopf ab. Decke { $header ->
        [one] die erste Karte
       *[other] die ersten { $header } Karten
    } auf, um ihn zu lesen.
signal-deal = { $header ->
        [one] Die erste Karte ist
       *[other] Die ersten { $header } Karten sind
    } der Kopf. Nach dem Lesen bleiben { $reach } der { $flips } Versuche für einen Ring.
signal-dealt-well = Glück gehabt: Schon der erste Kopf braucht { $need ->
        [0] keinen Schnitt
        [one] nur einen Schnitt
       *[other] nur { $need } Schnitte
    }, also bleibt er.
signal-dealt-badly = Die Ringe dieses Kopfs bräuchten { $need } Tausche, also sucht der Computer einen besseren.
signal-swap = Der Tausch der Plätze { $a } und { $b } ändert den Kopf, und damit das Codebuch und alle Ringe.
signal-to-come = Der gewünschte Kopf braucht noch { $to_come ->
        [one] einen Tausch
       *[other] { $to_come } Tausche
    }.
signal-works = Der Computer hat { $tried } Köpfe probiert, und dieser klappt als erster: { $need ->
        [0] Kein Ring ist länger als { $reach }
        [one] Ein Tausch kürzt seine Ringe auf höchstens { $reach }
       *[other] { $need } Tausche kürzen seine Ringe auf höchstens { $reach }
    }.
signal-best-seen = Der Computer hat { $tried } Köpfe probiert. Keiner rettet jede Zielkarte, und dieser rettet die meisten.
signal-out-of-reach = Keiner der probierten Köpfe rettet jede Zielkarte: { $lost } Karten bleiben unerreichbar.
signal-no-promise = Mit so wenigen Tauschen und Versuchen kann diese Strategie nicht jede Karte garantieren.
signal-read-header = Lies zuerst den Kopf, die { $header ->
        [one] Karte
       *[other] { $header } Karten
    } links. Geh dann dorthin, wohin sein Codebuch die Zielkarte und jede weitere Karte schickt.
signal-flip-header = Auf Kopfplatz { $position } liegt { $card }.
signal-unread = { $unread ->
        [one] Eine Kopfkarte ist
       *[other] { $unread } Kopfkarten sind
    } noch zu lesen.
signal-look-up = Das Codebuch schickt { $card } zu Platz { $position }.
signal-why-header = Sie liegt im Kopf, und der wird zuerst gelesen.
signal-why-short = Der Kopf kostet { $header }, die Runde um ihren Ring noch { $length }.
signal-why-long = Der Kopf kostet { $header }, es bleiben also { $reach } für einen { $length }er-Ring.
signal-code-choose-header = ertausche einen Kopf, der kurze Ringe ergibt
signal-code-while-long = solange ein Ring länger als T − { $header } und ein Tausch übrig ist:
signal-code-swap = tausche zwei seiner Karten, trenne so höchstens T − { $header } ab
signal-code-read-header = decke den Kopf auf, bestimme das Codebuch
signal-code-first-flip = Karte ← aufdecken(Codebuch[Zielkarte])
signal-code-next-flip = Karte ← aufdecken(Codebuch[Karte])
measured-column = Mit Tausch als Nachricht, gemessen
measured-note = Die Quadrate zeigen einen klügeren Weg, bei dem ein Tausch eine Nachricht trägt (siehe Lernen). Jedes ist an { $decks } Blättern gemessen. Wo keines steht, ist dieser Weg nicht besser als Teilen.
measured-too-many = Ein Tausch kann auch eine Nachricht tragen (siehe Lernen), aber das wird hier nur für bis zu { $most } Karten gemessen.

## The Odds

odds-title = Was bringen Tausche und Versuche?
odds-plainly = { $swaps ->
        [0] Ohne Tausch und mit
        [one] Mit einem Tausch und
       *[other] Mit { $swaps } Tauschen und
    } { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    } klappt der Trick bei { $chance } aller Mischungen von { $cards } Karten für jede Karte.
odds-picture = Das Bild zeigt 100 Mischungen. In den ausgefüllten lässt sich jeder Ring kurz genug teilen.
axis-swaps = Tausche, S
axis-flips = Versuche, T
axis-longest = Karten im längsten Ring
axis-decks = Gespielte Blätter
axis-decks-share = Anteil der Blätter
one-target = Eine Karte gefunden
one-target-why = Du nennst eine Karte. Wie oft wird sie gefunden?
every-target = Jede Karte zu finden
every-target-why = In wie vielen Blättern würde jede Karte gefunden, egal welche genannt wird?
map-title = Kann jemand jedes Blatt mit { $cards } Karten gewinnen?
map-why = Wähle ein Feld. Die Achsen sind dort gedehnt, wo sich die Chancen ändern.
map-how = Übersicht über Tausche und Versuche. Die Pfeiltasten wählen ein Feld.
map-rule = (S + 1) × T ≥ { $cards }
map-tip = S = { $swaps }, T = { $flips }: { $chance }
map-corner = S \ T
map-listed = Die Felder um das gewählte herum. Die CSV-Datei enthält alle.
legend-shades = Computer gewinnt mindestens
region-guaranteed = Garantiert
region-open = Offene Frage
region-impossible = Für alle unmöglich
region-open-why = Der Computer gewinnt { $solvers } der Blätter. Eine klügere Strategie könnte alle gewinnen: Wir kennen keine, aber die Obergrenze für alle Strategien schließt es nicht aus.
region-impossible-why = Keine Strategie gewinnt jedes Blatt: Die Obergrenze für alle ist { $ceiling }. Der Computer gewinnt { $solvers }.
region-impossible-reached = Keine Strategie gewinnt jedes Blatt oder auch nur mehr als der Computer: Seine { $solvers } sind die Obergrenze für alle.
ceiling = Warum eine Obergrenze?
ceiling-why = Ohne Tausch gewinnt keine Suchweise mehr Blätter als die, den Pfeilen zu folgen. Tauschen hilft nur, indem es ein Blatt in ein solches Gewinnblatt verwandelt, und von jedem sind nur begrenzt viele Blätter höchstens S Tausche entfernt. Multipliziere beide Anzahlen: Ist das weniger als die Zahl aller Blätter, geht mindestens eines verloren.
close-up = Die Felder ringsum
close-up-tiny = < 0,1 %
open-on-table = Am Tisch öffnen
open-typical = Typisches Blatt
open-winning = Eines, das klappt
open-too-many = Der Tisch zeigt höchstens { $most } Karten, also lassen sich diese Blätter dort nicht öffnen.
open-defeating = Eines, das scheitert
curve-title = Mehr Versuche, { $swaps ->
        [0] ohne Tausch
        [one] mit einem Tausch
       *[other] mit { $swaps } Tauschen
    }
curve-why = Ab T = { $sure } ist es sicher.{ $swaps ->
        [0] { "" }
       *[other] { " " }Die gestrichelte Linie gilt ohne Tausch.
    }
longest-title = Wie lang ist der längste Ring?
longest-why = Blätter links der Linie brauchen keinen Tausch. Ihr Anteil: { $chance }.
mark-flips = T = { $flips }
mark-exact = exakt: { $chance }
numbers = Zahlen zum Diagramm
numbers-download = CSV laden
experiment-title = Wie viele Blätter gewinnt der Computer?
experiment-why = Der Computer teilt Ringe und folgt ihnen. Er gewinnt ein Blatt nur, wenn er jede Karte finden kann. Derselbe Startwert gibt dieselben Blätter.
headline-exact = Exakte Chance
headline-counted = Im Experiment gewonnen
experiment-decks = Blätter
experiment-seed = Startwert
experiment-baselines = Mit Raten vergleichen
experiment-start = Starten
experiment-again = Neue Blätter
experiment-resume = Weiter
experiment-stop = Stopp
experiment-running = Läuft.
experiment-paused = Pausiert.
experiment-stopped = Gestoppt.
experiment-finished = Fertig.
experiment-stale = Diese Ergebnisse gelten für die früheren Werte. Starte neu, um die aktuellen zu testen.
experiment-decks-won = { $won } von { $decks } Blättern
experiment-dealt = { $dealt } von { $decks } Blättern: { $settings } · Startwert { $seed }
convergence-why = Die schwankende Linie ist der bisherige Anteil, die waagerechte die exakte Chance. Das Band ist das 95-%-Intervall: In 19 von 20 Fällen enthält es die exakte Chance.
interval-title = 95-%-Intervall
brief-thousands = { $count }k
brief-millions = { $count }{ "\u00A0" }Mio.
methods = Spielweise
methods-moral = Wer ohne Tausch den Pfeilen folgt, findet eine einzelne Zielkarte nicht öfter als durch zufälliges Aufdecken. Anders ist nur, dass die Suchen in einem Blatt gemeinsam gelingen oder scheitern. Unter jeder Zahl steht ihr 95-%-Intervall.

## Code, and the judge

code-title = Programmiere beide Spieler
code-statement = Die Karten 0 bis 51 liegen in beliebiger Reihenfolge in einer Reihe. Der erste Spieler sieht sie und darf S Paare tauschen. Dann werden sie umgedreht. Der zweite erfährt nur S, T und eine Zielkarte und hat T Versuche, sie zu finden.
code-first-task = Er bekommt eine eigene Kopie der Karten und darf doSwap(i, j) bis zu S-mal aufrufen.
code-second-task = Er darf bis zu T-mal guess(position) aufrufen und erfährt die Karte dort. Die Zielkarte gewinnt und beendet den Lauf sofort. Die Spieler teilen keine Variablen.
code-editor-unused = Dieser Editor wird nicht benutzt, weil der andere auch { $player } enthält.
code-drop = Du kannst eine .py- oder .js-Datei auch auf die Seite ziehen. Eine Datei darf beide Spieler enthalten.
code-kept = Dein Code bleibt in diesem Browser gespeichert.
code-keys = Tab rückt ein; drücke zuerst Esc, um damit weiterzuspringen.
code-judge = Prüfen
code-idle = „Start“ spielt dieses eine Blatt Zug um Zug. „Prüfen“ testet etwa 3.000 Blätter mit 52 Karten, für alle fünf Ziele.
code-needs-full-deck = In deinem Code steht die Zahl { $number }, deshalb spielt „Start“ mit 52 Karten statt mit dem kleinen Blatt.
code-choose-failure = Wähle ein verfehltes Ziel, um sein Blatt schrittweise durchzugehen.
code-other-size = Dieses Blatt hat { $cards } Karten, die Aufgabe aber immer 52, und in deinem Code steht die Zahl { $number }. Er kann also durchaus richtig sein.
code-running = Läuft…
code-judging = Prüft…
code-loading = Lädt, was dein Code zum Laufen braucht…
code-run = Start
code-language = Sprache
code-rules = { $cards } Karten, S = { $swaps }, T = { $flips }
code-deck = Das Blatt für „Start“
code-small-deck = Kleines Blatt zum Ziel
code-full-deck = Blatt mit 52 Karten zum Ziel
code-goal-deck = Blatt zum Ziel
code-hardest-target = Schwerste Karte suchen
code-won = Deine Spieler haben { $card } in { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    } gefunden. Geh das Spiel schrittweise durch oder lass alle Blätter prüfen.
code-solved = Deine Spieler finden jede Karte, wann immer (S + 1) · T ≥ 52 gilt.
code-not-repeated = Der Code spielte bei der Wiederholung anders, darum ist keine Zeile hervorgehoben.
code-memory = Er brauchte zu viel Speicher. Suche nach einer Liste, die endlos wächst.
code-no-flips = guessCard hat guess nie aufgerufen, und nur so lässt sich eine Karte aufdecken.
code-endless = Suche eine Schleife, die nie endet.
code-endless-on-line = Die Schleife in Zeile { $line } war noch nicht zu Ende.
code-no-input = Es gibt keine Eingabe zu lesen: Die Aufgabe übergibt alles als Argumente.
code-nothing-shared = Die Spieler laufen getrennt, also kann keiner die Variablen oder Funktionen des anderen benutzen.
code-stale-copy = Die Tausche passen zu den Karten, wie sie gegeben wurden. doSwap ändert deine Liste nicht, also tausche auch dort.
code-endless-recursion = Suche eine Funktion, die sich endlos selbst aufruft.
code-first-flips = Nur guessCard darf guess aufrufen. swapCards hat alle Karten in seiner Liste.
code-second-swaps = Nur swapCards darf doSwap aufrufen.
code-output = Ausgabe
code-variables = Variablen in { $function }
code-variables-after = Variablen in { $function }, nach Zeile { $line }
code-previous-line = Zeile zurück
code-next-line = Zeile vor
code-changed = (geändert)
code-more-items = und { $count } weitere
code-too-many-lines = Es sind so viele Zeilen gelaufen, dass es ab hier nur noch Zug um Zug weitergeht.
code-file-opened = { $file } steht jetzt im Editor.
code-file-undo = Meinen Code zurückholen
code-file-other-language = Diese Seite führt .py- und .js-Dateien aus. Für C, C++ und Java gibt es den Befehl card-trick judge.
code-file-not-text = Sie ist kein UTF-8-Text. Speichere sie als UTF-8.
code-file-empty = Sie ist leer.
odd-invisible = Zeile { $line } enthält ein unsichtbares Zeichen, { $code }. Lösche es an der markierten Stelle.
odd-look-alike = Zeile { $line } enthält { $kind }, { $character } ({ $code }). Tippe stattdessen { $meant }.
odd-curly-quote = ein typografisches Anführungszeichen
odd-dash = einen Gedankenstrich
odd-full-width = ein Zeichen in voller Breite
odd-foreign-letter = einen kyrillischen oder griechischen Buchstaben
odd-sign = ein täuschend ähnliches Zeichen
code-first-line = Erster Spieler, Zeile { $line }:
code-second-line = Zweiter Spieler, Zeile { $line }:
code-syntax-error = Hier oder kurz davor ergibt der Code keinen Sinn mehr.
code-see-starter = Vorlage zeigen
code-see-solution = Lösung zeigen
code-solution-later = Die Lösung gibt es hier, sobald du eigenen Code hast prüfen lassen.
code-starter-note = Das ist die Vorlage. Du kannst sie starten und daraus kopieren.
code-solution-note = Das ist die Lösung. Du kannst sie starten und daraus kopieren.
code-back = Zu deinem Code
code-licences = Lizenzen von Editor und Python
code-editor-not-loaded = Der Editor konnte nicht geladen werden, darum gibt es ein einfaches Textfeld.
code-python-not-loaded = Python konnte nicht geladen werden.
code-python-not-built = Diese Seite wurde ohne Python gebaut. Installiere dafür Node.js 20 oder neuer und baue die Seite neu.
code-use-javascript = Zu JavaScript
flaw-first = Der Code des ersten Spielers lässt sich nicht ausführen.
flaw-second = Der Code des zweiten Spielers lässt sich nicht ausführen.
flaw-no-player = Er muss eine Funktion namens { $player } definieren.
flaw-wrong-editor = Sein Editor enthält { $other }, muss aber { $player } definieren. Verschiebe { $other } in den anderen Editor oder schreibe beide Funktionen in einen.
flaw-own-move = Er definiert { $name } selbst und verdeckt damit die Funktion der Prüfung. Entferne deine.
flaw-test-call = Er macht vor Spielbeginn einen eigenen Aufruf, wie bei einem Test. Entferne ihn: „Start“ und „Prüfen“ rufen die Spieler für dich auf.
flaw-test-call-on-line = Zeile { $line } macht vor Spielbeginn einen Aufruf, wie bei einem Test. Entferne ihn: „Start“ und „Prüfen“ rufen die Spieler für dich auf.
flaw-no-interpreter = Python ließ sich in diesem Browser nicht starten, deshalb lief dein Code nicht. Lade die Seite neu oder nimm JavaScript.
flaw-interpreter-stopped = Python hat in diesem Browser aufgegeben, wahrscheinlich wegen sehr tiefer Rekursion, deshalb gibt es kein Urteil. Der Befehl card-trick judge kommt tiefer. Der Browser meldet: { $detail }
flaw-generator = { $player } muss eine gewöhnliche Funktion sein. Diese ist ein Generator oder eine Koroutine, also führt ein Aufruf keine ihrer Zeilen aus.
flaw-sandbox-lost = Der Browser hat ihn beendet, wohl weil er zu viel Speicher brauchte.
goals = Ziele
goal-number = Ziel { $number }
goal-hint = Tipp
goal-detour = Die früheren Ziele können dabei scheitern. Das letzte holt sie alle zurück.
goal-sort = Mit einem Tausch pro Karte: Finde jede Karte in einem Versuch. Die Vorlage kann das schon: Starte sie, geh sie schrittweise durch und lass sie dann prüfen.
goal-sort-hint = Die Spieler haben keine gemeinsamen Variablen und können nur einen Plan verabreden. Hier legt der erste jede Karte auf den Platz mit ihrer Nummer, und der zweite sieht dort nach.
goal-sum = Jetzt reichen die Tausche nicht zum Sortieren, aber für jeden fehlenden Tausch bekommst du einen Versuch. Finde jede Karte.
goal-sum-hint = Die S Tausche der Vorlage legen die Karten kleiner als S auf ihre eigenen Plätze. Jede andere liegt auf einem der letzten T Plätze, und die darfst du alle aufdecken.
goal-roomy = Nach dreizehn Tauschen sind 39 Karten unsortiert, und du hast nur 27 Versuche. Blind suchen reicht nicht: Lass dir von jeder Karte sagen, wo es weitergeht.
goal-roomy-hint = Decke den Platz mit der Nummer der Zielkarte auf, dann den mit der Nummer dieser Karte und so weiter. Du läufst um einen Ring, dessen letzte Karte die Zielkarte ist. Ein Tausch zweier Plätze eines Rings teilt ihn, also teile jeden Ring, der länger als T ist.
goal-one-swap = Ein Tausch muss für 26 Versuche reichen. Wähle ihn gut.
goal-one-swap-hint = Höchstens ein Ring kann länger als 26 sein. Liste seine Plätze der Reihe nach auf. Tauschst du zwei im Abstand von k Schritten, hat eines der Stücke k Karten.
goal-tight = Kein Tausch zu verschenken: 3 Tausche bei 13 Versuchen, 12 bei 4 und jedes andere Paar, das zu gewinnen ist.
goal-tight-hint = Halbieren verschwendet Tausche. Trenne mit jedem Tausch einen Ring aus genau T Karten ab, bis auch der Rest kurz genug ist. Geh das kleine Blatt schrittweise durch und zähle die Karten in jedem Stück.
group-pair = S = { $swaps }, T = { $flips }
group-sum = S + T = 52
group-tight = Die Grenzfälle
judged-group = Gruppe
judged-verdict = Urteil
judged-all = { $decks } Blätter
judged-failed-on = bei Blatt { $deck } von { $decks }
judged-summary = { $passed } von { $groups } Gruppen bestanden.
judged-accepted = Bestanden
judged-swaps = Zu viele Tausche
judged-flips = Zu viele Versuche
judged-range = Ungültiger Platz
judged-crash = Absturz
judged-time = Zeitlimit
judged-memory = Speicherlimit
fault-first = Der Fehler liegt beim ersten Spieler.
fault-second = Der Fehler liegt beim zweiten Spieler.
fault-either = Der Fehler kann bei jedem der beiden liegen.
fault-neither = Keiner der Spieler hat einen Fehler gemacht.
cause-too-few-swaps = Um die Ringe dieses Blatts auf T = { $flips } zu kürzen, braucht es { $needed ->
        [one] einen Tausch
       *[other] { $needed } Tausche
    }, aber S = { $swaps }. Die Aufgabe erlaubt immer genug.
cause-crash = Er brach ab mit: { $detail }
cause-crash-on-line = Er brach in Zeile { $line } ab mit: { $detail }
cause-repeated-swap = Derselbe Tausch kam zweimal hintereinander: Denk daran, dass doSwap deine Kopie der Karten nicht ändert.
cause-time = Er lief noch, als die Zeit um war.
cause-memory = Er verlangte mehr als 512 MB.
cause-cycle = Jeder Versuch folgte der Karte davor, aber der Ring durch { $position } hat noch { $length } Karten, mehr als T = { $flips }.
cause-stopped = Er hörte nach { $used ->
        [one] einem Versuch
       *[other] { $used } Versuchen
    } auf. Den Pfeilen nach fehlten bis { $card } noch { $short_by }.
cause-strayed = Nach dem Tauschen war kein Ring zu lang, die Pfeile hätten also zu { $card } geführt. Aber Versuch { $flip } ging zu Platz { $went } statt zu { $wanted }.
cause-other = Die Zielkarte { $card } lag auf Platz { $position }, der nicht rechtzeitig aufgedeckt wurde. Die Prüfung erkennt die Methode der Spieler nicht. Sieh nach, ob sich beide einig sind, wo zu suchen ist.
cause-own-position = Die Zielkarte { $card } lag auf ihrem eigenen Platz { $position }, der nicht rechtzeitig aufgedeckt wurde.
cause-unsearched = Nach dem Tauschen lagen { $sorted } der Karten sortiert an einem Ende der Reihe. Es bleiben { $rest } zu durchsuchen, und T = { $flips } reicht für alle. Die Zielkarte { $card } war darunter, auf Platz { $position }, der nicht rechtzeitig aufgedeckt wurde.
cause-too-few-sorted = Die Zielkarte { $card } lag auf Platz { $position }, der nicht rechtzeitig aufgedeckt wurde. Mit S = { $swaps } lassen sich ebenso viele Karten an einem Ende der Reihe sortieren, sodass nur T = { $flips } zu durchsuchen bleiben. Diese Tausche haben { $sorted } sortiert.

## The board

row = Die Reihe aus { $cards } Karten
slot-face-up = Platz { $place }, Karte { $card }
slot-traced = Platz { $place }, Karte { $card }, Nummer { $order } auf der Spur des Stifts
slot-taken = { $slot }, genommen
slot-out-of-play = { $slot }, aus dem Spiel
slot-takes = { $slot }, bringt { $taken }
pick-partner = Wähle nun die zweite Karte
cut-preview = Das teilt ihn in { $one } und { $other }
cut-preview-take = { $taken ->
        [0] Teilt ihn in { $one } und { $other }, bringt nichts
       *[other] Teilt ihn in { $one } und { $other }, bringt { $taken }
    }
traced-length = Dieser Ring hat { $length ->
        [one] eine Karte
       *[other] { $length } Karten
    }
jump-to-row = Reihe
jump-to-rings = Ringe
slot-face-down = Platz { $place }, verdeckt
name-number = { $card }
name-clubs = Kreuz { $rank }
name-diamonds = Karo { $rank }
name-hearts = Herz { $rank }
name-spades = Pik { $rank }
# As printed in the corner of a playing card: one letter.
rank-ace = A
rank-jack = B
rank-queen = D
rank-king = K
ring-cards = Karten
ring-too-long = zu lang
rings-described = Ringe dieser Längen: { $lengths }. { $long ->
        [0] Keiner ist
        [one] Einer ist
       *[other] { $long } sind
    } länger als { $limit }.
ring-listed = Ein { $length }er-Ring: Plätze { $positions }.
ring-listed-long = Ein { $length }er-Ring, zu lang: Plätze { $positions }.
score-target = Finde
score-swaps = Tausche übrig
score-flips = Versuche übrig
score-of = von { $allowed }
outcome-won = Gefunden
outcome-not-found = Verfehlt
outcome-foul = Foul

## The transport

play = Start
pause = Pause
to-start = Zum Anfang
to-end = Zum Ende
step-back = Schritt zurück
step-forward = Schritt vor
timeline = Zeitleiste
timeline-at = Schritt { $step } von { $last }: { $phase }
speed = Tempo
speed-factor = { $factor }×
speed-described = Tempo: { $factor }×
phases = Phasen
phase-deal = Geben
phase-swaps = Tausch
phase-turn-over = Umdrehen
phase-target = Ziel
phase-flips = Suche
phase-verdict = Ende

## Narration: the deal

deal-replay = Hier läuft das Spiel eines Programms noch einmal ab.
deal-plain = { $cards } Karten liegen offen in einer Reihe.
deal-task = { $swaps ->
        [0] Der erste Spieler darf nicht tauschen.
        [one] Der erste Spieler darf ein Paar tauschen.
       *[other] Der erste Spieler darf { $swaps } Paare tauschen.
    } Dann werden sie umgedreht, und ein zweiter muss jede genannte Karte in { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    } finden.
deal-rings = Auf Platz { $position } liegt { $card }, er zeigt also auf Platz { $next }. Solche Pfeile schließen sich zu { $cycles ->
        [one] einem Ring
       *[other] { $cycles } Ringen
    }.
deal-all-short = Kein Ring ist zu lang für { $flips ->
        [one] den einen erlaubten Versuch
       *[other] die { $flips } erlaubten Versuche
    }, also ist kein Tausch nötig.
deal-can-cut = Bei nur { $flips ->
        [one] einem Versuch
       *[other] { $flips } Versuchen
    } { $long ->
        [one] ist ein Ring zu lang: Ihn
       *[other] sind { $long } davon zu lang: Sie
    } zu teilen kostet { $need ->
        [one] einen Tausch
       *[other] { $need } Tausche
    }.
deal-cannot-cut = { $long ->
        [one] Den langen Ring
       *[other] Die { $long } langen Ringe
    } auf { $flips } zu kürzen würde { $need ->
        [one] einen Tausch
       *[other] { $need } Tausche
    } kosten, aber { $swaps ->
        [0] keiner ist
        [one] nur einer ist
       *[other] nur { $swaps } sind
    } erlaubt.

## Narration: the swaps

swap-plain = Tausch { $count }: Die Karten auf { $a } und { $b } wechseln die Plätze.
swap-itself = Platz { $a } mit sich selbst zu tauschen ändert nichts und kostet doch einen Tausch.
swap-even-cut = { $pieces ->
        [2] Dieser Ring hat { $length } Karten, mehr als { $flips }. Der Tausch der Plätze { $a } und { $b } teilt ihn in { $piece } und { $rest }.
       *[other] Dieser Ring hat { $length } Karten, muss also in { $pieces } Stücke zu höchstens { $flips } zerfallen. Der Tausch der Plätze { $a } und { $b } trennt { $piece } ab, Rest { $rest }.
    }
swap-rescue = Die Tausche reichen nicht für den ganzen { $length }er-Ring. Der Tausch der Plätze { $a } und { $b } trennt einen { $piece }er-Ring ab, mehr schafft keine Suche.
swap-split = Die Plätze { $a } und { $b } lagen in einem Ring, also teilt ihn der Tausch in { $one } und { $other }.
swap-joined = Die Plätze { $a } und { $b } lagen in verschiedenen Ringen, also verbindet der Tausch ihre { $one } und { $other } Karten zu einem { $sum }er-Ring.
concealed-deal = Der erste Spieler sieht sich die Karten an. Du suchst, darum sind sie für dich verdeckt.
concealed-swap = Der erste Spieler macht Tausch { $count }, den du nicht siehst.
prompt-swap = Wähle zwei Karten zum Tauschen oder ziehe eine auf eine andere.
prompt-cut = Teile { $long ->
        [one] den Ring
       *[other] die { $long } Ringe
    } mit Länge über { $flips }: Wähle zwei Karten oder wische durch einen Ring.
prompt-all-short = Kein Ring ist länger als { $flips }, du kannst die Karten also umdrehen.
prompt-no-swaps = Du hast keinen Tausch mehr.

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] Die Karten werden ohne Tausch umgedreht.
       *[other] Die Karten werden an ihren Plätzen umgedreht.
    }
turn-over-unseen = Der erste Spieler geht, und die Augenbinde fällt.
turn-over-all-short = Kein Ring ist länger als { $flips }, also lässt sich jede verlangte Karte finden.
turn-over-best-effort = Mit so wenigen Tauschen sind nun { $saved } der Karten zu finden, mehr schafft diese Strategie nicht; die übrigen { $lost } bleiben unerreichbar.
turn-over-some-long = So bleiben { $lost } Karten in Ringen mit Länge über { $flips }, wo die Versuche nicht reichen.
target = Die Zielkarte ist { $card }.
target-plain = Der zweite Spieler hat { $flips ->
        [one] einen Versuch
       *[other] { $flips } Versuche
    }, um sie zu finden.
target-hunter = Du hast { $flips ->
        [one] einen Versuch
       *[other] { $flips } Versuche
    }, um sie zu finden: Decke eine Karte auf.
target-plan = Wo sie auch liegt, sie zeigt auf Platz { $position }. Beginne also dort und folge den Pfeilen: Sie müssen zu ihr führen.

## Narration: the flips

flip-plain = Versuch { $count }: Auf Platz { $position } liegt { $card }.
flip-start = Beginne auf Platz { $position }, passend zur Zielkarte. Dort liegt { $card }.
flip-follow = Die Karte auf { $from } zeigte auf Platz { $position }. Dort liegt { $card }.
flip-next = Weiter geht es also auf Platz { $next }.
flip-miss = { $left ->
        [0] Nicht die Zielkarte, und das war der letzte Versuch.
        [one] Nicht die Zielkarte; noch ein Versuch.
       *[other] Nicht die Zielkarte; noch { $left } Versuche.
    }
flip-is-target = Das ist die Zielkarte!
flip-closes-cycle = Das ist die Zielkarte: Sie zeigt zurück zum Anfang und schließt den Ring.

## Narration: the verdict

verdict-won = Die Karte { $card } kam im { $used }. Versuch von { $flips }.
verdict-out-of-flips = { $flips ->
        [one] Der eine Versuch ist
        [2] Beide Versuche sind
       *[other] Alle { $flips } Versuche sind
    } verbraucht, und { $card } lag auf Platz { $position }.
verdict-stopped = Die Suche wurde mit { $left ->
        [one] einem übrigen Versuch
       *[other] { $left } übrigen Versuchen
    } aufgegeben, und { $card } lag auf Platz { $position }.
verdict-program-ended = Hier enden die Züge des Programms: Es hörte auf, stürzte ab oder stieß an ein Limit. { $card } lag auf Platz { $position }.
verdict-foul = Eine Regel wurde verletzt: { $cause }.
why-no-luck = Das war kein Glück: Es klappt mit jeder Karte, bei jeder Mischung.
why-solver-needs = Der Computer braucht für diese Karte { $length ->
        [one] einen Versuch
       *[other] { $length } Versuche
    }, und er rät nicht.
why-guessing-fails = Raten klappt nur in { $flips } von { $cards } Fällen. Der Computer findet diese Karte in { $length ->
        [one] einem Versuch
       *[other] { $length } Versuchen
    }.
why-swaps-fell-short = Damit der Computer jede Karte findet, braucht dieses Blatt { $need ->
        [one] einen gut gewählten Tausch
       *[other] { $need } gut gewählte Tausche
    }.
why-walked-round = Ihr Ring hat { $length ->
        [one] eine Karte
       *[other] { $length } Karten
    }, und eine Runde um den Ring kostet einen Versuch pro Karte.
why-lucky = Den Pfeilen ab Platz { $start } zu folgen kostet { $length ->
        [one] einen Versuch
       *[other] { $length } Versuche
    }.
why-strayed = Die Pfeile ab Platz { $start } hätten in { $length ->
        [one] einem Versuch
       *[other] { $length } Versuchen
    } zu ihr geführt.
why-too-long = Ihr Ring hat { $length } Karten, und die Zielkarte kommt zuletzt. Bis Versuch { $flips } führen die Pfeile also nicht zu ihr.

## Causes: they stand alone, or after a colon

foul-swap-limit = der Tausch der Plätze { $a } und { $b } war einer zu viel
foul-flip-limit = das Aufdecken von Platz { $position } war ein Versuch zu viel
foul-invalid-swap = der Tausch von { $a } und { $b } reicht über die Reihe hinaus
foul-invalid-flip = es gibt keinen Platz { $position } zum Aufdecken
foul-late-swap = der Tausch der Plätze { $a } und { $b } kam erst nach dem Umdrehen der Karten
foul-early-flip = das Aufdecken von Platz { $position } kam schon vor dem Umdrehen der Karten
foul-second-turn-over = die Karten wurden ein zweites Mal umgedreht
foul-early-stop = die Suche wurde vor dem Umdrehen der Karten aufgegeben
deck-size = { $cards ->
        [0] nötig sind mindestens 2 Karten, nicht 0
        [1] nötig sind mindestens 2 Karten, nicht 1
       *[other] erlaubt sind höchstens { $most } Karten, nicht { $cards }
    }
deck-out-of-range = { $value } auf Platz { $position } ist ungültig, denn { $cards } Karten gehen von { $lowest } bis { $highest }; { $missing } fehlt
deck-repeated = Karte { $card } liegt auf den Plätzen { $a } und { $b }; { $missing } fehlt
deck-not-a-number = „{ $word }“ ist keine Zahl

## Damaged links

link-not-opened = Er wurde nicht geöffnet.
link-too-long = Der Link ist länger als die Grenze von 1 MiB.
link-cut-short = Der Link scheint abgeschnitten zu sein und könnte ein anderes Spiel öffnen. Bitte um den ganzen Link.
link-too-many-items = Im Link hat „{ $key }“ { $count } Einträge, erlaubt sind { $most }.
link-unknown-page = Der Link verlangt eine Seite namens „{ $page }“, die es nicht gibt.
link-not-in-range = Im Link muss „{ $key }“ eine ganze Zahl von { $least } bis { $most } sein, nicht „{ $value }“.
link-not-a-choice = Im Link muss „{ $key }“ einer der Werte { $choices } sein, nicht „{ $value }“.
link-repeated = Der Link gibt „{ $key }“ zwei verschiedene Werte.
link-contradiction = Im Link widersprechen sich „{ $one }“ und „{ $other }“.
link-lacks = Der Link enthält „{ $key }“, und dazu gehört auch „{ $needed }“.
link-not-a-date = Im Link ist „date“ gleich „{ $word }“. Es muss ein echtes Datum in der Form 2026-12-26 sein.
link-not-a-face = Im Link enthält „pack“ den Eintrag „{ $word }“. Karten sehen aber aus wie AS oder 10H.
link-deck = Im Link ist „deck“ beschädigt: { $cause }.
link-not-a-move = Im Link enthält „moves“ den Eintrag „{ $word }“. Züge sehen aber aus wie s3-17, done, f5 oder stop.
link-not-a-reply = Im Link enthält „replies“ den Eintrag „{ $word }“. Antworten sehen aber aus wie go, a1, f5, n5 oder s3-7.
link-not-playable = Im Link ist Eintrag { $count } von „moves“ gleich „{ $word }“. Er ist abgeschnitten oder an dieser Stelle nicht spielbar.

## Reading a deck

read-task = Grader-Eingabe gelesen: S = { $swaps }, T = { $flips }, 52 Karten und eine Zielkarte.
read-from-zero = { $cards } Karten gelesen, ab 0 gezählt.{ $first ->
        [0] { "" }
       *[other] { " " }Sie werden ab 1 gezeigt, also ist jeder Wert um eins größer.
    }
read-from-one = { $cards } Karten gelesen, ab 1 gezählt.{ $first ->
        [0] { " " }Das Spiel zählt ab 0, also ist jeder Wert um eins kleiner.
       *[other] { "" }
    }
read-full-pack = Ein volles Blatt mit 52 Spielkarten gelesen.
read-part-of-pack = { $cards } Spielkarten gelesen und der Größe nach nummeriert, von { $lowest } ({ $first }) bis { $highest } ({ $last }). Das Ass ist am niedrigsten, die Farbfolge ist Kreuz, Karo, Herz, Pik.
read-missing = Zum vollen Blatt { $count ->
        [one] fehlt
       *[other] fehlen
    } { $names }.
read-cycles = Die Klammern als Zyklen (Ringe) gelesen: Auf jedem Platz liegt die Karte, die nach ihm steht.
read-bracketed-row = Die Klammern als Reihe von links nach rechts gelesen, nicht als Zyklen (Ringe).
read-pairs = Die Zahl neben jeder Karte als ihren Platz gelesen.
read-two-lines = Die obere Zeile als Plätze gelesen, die untere als Karten.
read-column = Nach den Überschriften gelesen: Die Karten sind „{ $cards }“, in der gegebenen Reihenfolge.
read-columns = Nach den Überschriften gelesen: Die Karten sind „{ $cards }“, ihre Plätze „{ $positions }“.
read-note = Notizen wie „{ $note }“ übersprungen.
read-title = Den Titel „{ $title }“ übersprungen.
input-on-line = Zeile { $line }: { $cause }.
input-too-large = Die Eingabe ist größer als die Grenze von 1 MiB.
input-not-text = Das ist kein UTF-8-Text. Speichere die Datei als UTF-8, in der Tabellenkalkulation oder Textverarbeitung als CSV oder reinen Text.
input-empty = Die Eingabe enthält keine Karten.
input-only-title = es gibt keine Karten, nur den Titel „{ $word }“; schreibe Karten als Zahlen oder als Kürzel wie AS oder 10h, getrennt durch Leerzeichen oder Kommas
input-not-a-deck = Das ist kein Blatt: { $cause }.
input-unclear-columns = es ist unklar, ob die Karten in der Spalte „{ $word }“ stehen oder in einer anderen; nenne die Spalten „position“ und „card“ oder gib nur die Karten an
input-not-a-card = „{ $word }“ ist weder eine ganze Zahl noch ein Rang mit Farbe wie AS, 10h oder Q♥
input-not-a-card-at = „{ $word }“ auf Platz { $position } ist weder eine ganze Zahl noch ein Rang mit Farbe wie AS, 10h oder Q♥
input-number-among-names = „{ $word }“ auf Platz { $position } hat keine Farbe, aber die anderen Karten sind Kürzel wie 9H
input-name-among-numbers = „{ $word }“ auf Platz { $position } ist ein Kartenkürzel, aber die anderen Karten sind Zahlen
input-only-positions = „{ $word }“ besagt, dass das nur Plätze sind; ergänze eine Spalte mit der jeweiligen Karte oder schreibe „card“ darüber, wenn es die Karten sind
input-empty-cell = die Zelle „{ $heading }“ neben „{ $word }“ ist leer; fülle sie aus oder gib nur die Karten an
input-no-heading = „{ $word }“ steht in einer Spalte ohne Überschrift
input-ellipsis = die Punkte stehen für ausgelassene Karten; gib die ganze Liste aus und kopiere sie
input-card-or-title = „{ $text }“ kann ein Titel oder eine Karte sein; lösche es oder schreibe nur die Karte, etwa 7, AS oder 10h
input-wrong-count = die Eingabe nennt hier { $stated } Karten, enthält aber { $found }
input-bad-position = jeder Platz von { $least } bis { $most } muss genau einmal vorkommen, und „{ $word }“ passt nicht
input-stray-link = Pfeil, Doppelpunkt oder Gleichheitszeichen vor „{ $word }“ verbindet keinen Platz mit seiner Karte; liste die Karten von links nach rechts auf oder nutze die Zyklenschreibweise, etwa (0 2)(1)
input-outside-brackets = „{ $word }“ steht außerhalb der Klammern; setze alle Karten in Klammern oder keine
input-unclosed-bracket = die Klammer vor „{ $word }“ wird nicht geschlossen; schließe oder entferne sie
input-colour-codes = der Text enthält Farbcodes eines Terminals; gib das Blatt ohne Farben aus
input-cycles-lack = das ist Zyklenschreibweise, aber { $card } fehlt, also ist die Zahl der Karten unklar; schreibe jede Karte, die liegen bleibt, einzeln, wie in ({ $card })
input-cycles-share = das sieht nach Zyklenschreibweise aus, aber { $card } kommt zweimal vor; jede Karte gehört zu genau einem Zyklus
input-repeated-name = Karte „{ $card }“ liegt auf den Plätzen { $a } und { $b }
input-lone-count = die einzelne { $count } kann eine Karte sein oder die Anzahl der Karten darunter; lösche sie oder setze sie mit den anderen in eine Zeile
input-task-length = eine Grader-Eingabe hat nach S und T 53 Zahlen: die 52 Werte, dann die Zielkarte. Diese hat { $items }{ $items ->
        [52] , also fehlt wohl die Zielkarte
       *[other] { "" }
    }
input-task-lacks-card = eine Grader-Eingabe hat nach S und T 53 Zahlen: die 52 Werte, dann die Zielkarte. Diese hat { $items }, und Karte { $card } fehlt
input-task-swaps = S muss in einer Grader-Eingabe zwischen { $least } und { $most } liegen, ist aber { $value }
input-task-flips = T muss in einer Grader-Eingabe zwischen { $least } und { $most } liegen, ist aber { $value }
input-task-target = die Zielkarte muss zwischen { $least } und { $most } liegen, ist aber { $value }

## Chances

percent = { $number }{ "\u00A0" }%
count = { $number }
count-grouped = { $thousands }.{ $rest }
decimal = { $whole },{ $fraction }
interval = { $low } bis { $high }
chance-always = immer
chance-never = nie
power-of-ten = { $digits }{ "\u00A0" }×{ "\u00A0" }10{ $power }
chance-vanishing = < 1e-300
headline-always = Siegt immer
headline-all = Alle
headline-none = Keines
figure-always = In jedem Blatt ist jede Zielkarte zu finden, denn ({ $swaps } + 1) × { $flips } = { $reach } ist mindestens { $cards }.
figure-chance = Die Wahrscheinlichkeit, dass in einem gemischten Blatt jede Zielkarte zu finden ist, beträgt { $chance }. Die Strategie des Computers kann es nicht garantieren, denn ({ $swaps } + 1) × { $flips } = { $reach } ist kleiner als { $cards }.
method-cycle = Den Pfeilen folgen, mit Tausch
method-no-swaps = Den Pfeilen folgen, ohne Tausch
method-random = Zufällig aufdecken
method-sort = { $swaps ->
        [0] Die ersten { $flips } aufdecken
        [one] Die erste Karte sortieren, im Rest suchen
       *[other] Die ersten { $swaps } Karten sortieren, im Rest suchen
    }
