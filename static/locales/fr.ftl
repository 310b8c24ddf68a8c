### Card Trick in French, model-translated from en.ftl.

## The shell

product = Card Trick
language-name = Français
title = { $page } · Card Trick
tabs = Principal
tab-table = Table
tab-play = Jouer
tab-learn = Leçon
tab-odds = Probas
tab-code = Code
settings = Réglages
help = Aide
close = Fermer
dismiss = Ignorer
language = Langue
translation-credit = Cette traduction a été faite par un modèle de langage et peut contenir des erreurs.
language-not-loaded = Impossible de charger la langue { $language }. Vérifie la connexion.
try-again = Réessayer
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-projector = Projecteur
numbering = Numéroter cartes et positions
numbering-zero = À partir de 0
numbering-one = À partir de 1
faces = Aspect des cartes
faces-off = Nombres
faces-on = Cartes à jouer
faces-why = Avec des cartes à jouer, les positions prennent les mêmes noms. La leçon et les paquets de plus de 52 cartes utilisent toujours des nombres.
sound = Son et vibration
stored = Gardé dans ce navigateur
stored-what = Tes étoiles, tes parties, ton code et ces préférences. Rien ne quitte cet appareil, mais un fichier de progression peut tout emporter vers un autre, sauf les préférences.
progress-save = Enregistrer la progression
progress-open = Ouvrir une progression…
progress-merged = Les étoiles, les parties et le code du fichier ont rejoint les tiens. De deux résultats, le meilleur reste.
progress-drafts-commented = Là où les deux avaient du code, celui du fichier est maintenant sous le tien, en commentaires.
progress-foreign = Ce n’est pas un fichier de progression de Card Trick.
progress-newer = Il a la version { $version } du format, et vient d’un Card Trick plus récent. Ouvre-le là-bas.
progress-malformed = Il est abîmé ou tronqué, à la ligne { $line }.
progress-unknown-entry = Il est abîmé : l’entrée « { $entry } » n’a pas de sens.
reset = Effacer…
reset-sure = Effacer toutes les étoiles et toutes les préférences ? C’est définitif.
reset-keep = Les garder
reset-confirm = Les effacer
reset-done = Tes résultats et tes préférences sont effacés.
unsaved-preferences = Ce navigateur n’enregistre rien : ces préférences seront perdues à la fermeture de la page.
unsaved-results = Le stockage de ce navigateur est plein ou bloqué : tes étoiles et tes tentatives seront perdues à la fermeture de la page.
unsaved-deck = Le stockage de ce navigateur est plein ou bloqué. Copie ce texte ailleurs si tu veux le garder.
unsaved-draft = Ton code n’a pas pu être enregistré : le stockage de ce navigateur est plein ou bloqué. Il sera perdu à la fermeture de la page.
save-draft = Le télécharger
help-swaps = Les cartes sont alignées, face visible. Le premier joueur les regarde et peut faire quelques échanges.
help-turn-over = Les cartes sont mises face cachée, et c’est seulement alors qu’on annonce une cible.
help-flips = Le second joueur, qui n’a rien vu, a quelques essais pour retourner la cible.
help-numbers = La valeur d’une carte est écrite dessus. Sa position est imprimée en dessous, sur la table. Les deux se comptent à partir de { $first }.
help-secret = Comment ça marche ? L’onglet Leçon l’explique, tout comme « Explique-moi » après le tour.
help-rings = La valeur d’une carte pointe vers la position qui porte ce numéro. Suis ces flèches, et tu fais le tour d’un anneau.
help-play-duel = En duel, toi et l’ordi ou un ami coupez chacun votre tour les anneaux d’un paquet.
help-play-daily = La donne du jour est la même pour tous. La première partie que tu termines est ton résultat.
help-play-practice = Les trois défis travaillent chacun une partie du tour.
help-duel-moving = Pour jouer, choisis deux cartes, ou fais glisser ton doigt à travers un anneau. Après le premier choix, les autres montrent ce qu’elles rapporteraient. Une coupe est sûre si elle ne laisse aucun anneau à prendre en entier.
help-challenge = Un défi, ce sont quelques manches d’une partie de ce tour. La phrase sous les cartes dit quoi faire, et « Indice » t’aide.
help-learn = « Leçon » explique le tour pas à pas. La phrase sous l’image dit quoi faire ensuite.
help-odds-question = « Probas » montre à quelle fréquence un paquet mélangé permet de trouver chaque carte, avec S échanges et T essais.
help-odds-map = Choisis S et T avec une case de la carte. Plus elle est foncée, plus la victoire est probable.
help-odds-experiment = « Lancer » mélange beaucoup de paquets et compte les victoires, pour que tu vérifies la probabilité exacte.
help-code-write = Écris swapCards pour le premier joueur et guessCard pour le second, un objectif à la fois.
help-code-run = « Lancer » joue un paquet. Parcours-le coup par coup ou, en Python, ligne par ligne.
help-code-judge = « Évaluer » essaie environ 3 000 paquets, et en ouvre un que tes joueurs perdent.
help-class = Les élèves rejoignent la classe sur leur téléphone avec le code de cet écran, et chacun cherche sa propre carte. Tu les guides dans la leçon, une partie à la fois.
keys = Touches
keys-forward = → ou Page suiv.
keys-back = ← ou Page préc.
keys-ends = Début, Fin
keys-ends-do = Aller au début ou à la fin
keys-toggle = Espace
keys-toggle-do = Lecture ou pause
keys-next = Entrée
keys-next-do = Passer à l’étape proposée, comme « Choisir la cible » ou « Passer »
keys-row = Tab jusqu’à la rangée
keys-row-do = Les flèches passent d’une carte à l’autre, et Entrée en choisit une
keys-help = ?

## Sharing

share = Partager
share-what = Quoi partager
share-link = Lien
share-moment = Cet instant
share-moment-why = Le lien ouvre exactement ce que tu vois, avec tous les coups déjà joués.
share-settings = Ces réglages
share-settings-why = Le lien ouvre cette case de la grille. Il contient aussi la graine : l’expérience donne donc les mêmes résultats à tout le monde.
share-class = Pour la classe
share-class-why = Chacun reçoit ce paquet, face cachée, et prend son propre numéro pour cible. À main levée, on voit alors que les recherches ont tendance à réussir ou à échouer ensemble. À essayer avec le paquet « 100 prisonniers » et « Essais par » réglé sur « Toi ».
share-challenge = Ce défi
share-challenge-why = Tous ceux qui ouvrent le lien ont les mêmes donnes que toi, dès la première manche.
share-duel = Cette donne
share-duel-why = Un ami part des mêmes cartes, contre le même adversaire.
share-turn = Le coup suivant
share-turn-why = Envoie ceci à l’autre joueur. Il joue, puis te renvoie son lien.
share-result = Mon résultat
share-result-why = Il donne ton score sans dévoiler aucun coup.
share-slide = Pour une diapo
share-slide-why = Le lien ouvre ceci en mode présentation, sans rien autour. Il peut servir d’adresse à un iframe.
share-page = Cette page
share-page-why = Le lien ouvre cette page à son début.
share-local = Cette copie de Card Trick n’existe que sur ton appareil : les autres ne peuvent pas ouvrir ce lien d’un clic. Ils peuvent le coller sous « Partager », dans leur propre copie.
paste = Ouvrir un lien d’une autre copie
paste-open = Ouvrir
paste-not-a-link = Ce n’est pas un lien Card Trick : il y aurait une partie commençant par #/.
copied = Copié
copy-again = Copier encore
copy-link = Copier le lien
copy-by-hand = Le navigateur empêche cette page de copier. Le texte est sélectionné : copie-le avec Ctrl+C ou par un appui long.
copy-secret = Le texte copié n’est pas affiché, car il dévoilerait le jeu.
copy-secret-failed = Le navigateur empêche cette page de copier, et afficher le texte dévoilerait le jeu. Reviens une fois la partie finie, ou copie la barre d’adresse.
qr-code = Le lien en code QR
qr-too-long = Ce lien est trop long pour un code QR.
class-choose = Toute la classe a ce même paquet. Prends pour cible ton propre numéro, par exemple ton rang dans la liste d’appel.
class-method = Commence à la position { $position }, puis va toujours à la position indiquée par la carte que tu retournes.
class-compare = Comparons : lève la main si tu as trouvé ton numéro.

## The classroom

classroom = En classe
present = Présenter
present-why = Remplit l’écran avec les cartes, le commentaire et les compteurs. On avance avec une télécommande ou les flèches ; Échap pour quitter.
present-leave = Ne plus présenter
pseudocode = Pseudo-code
pseudocode-why = Affiche les programmes des deux joueurs à côté de la Table, avec la ligne en cours surlignée.
picture = Export SVG
picture-why = La rangée et les anneaux affichés, en image pour un diaporama.
animation = Export GIF
animation-why = La partie affichée, pas à pas, en animation lisible dans PowerPoint et Google Slides.
animation-making = Création de l’animation…
film-target = Trouve la carte { $card }
animation-failed = Le navigateur n’a pas pu créer l’animation.
cancel = Annuler
offline = Copie hors ligne
offline-why = Un seul fichier qui contient tout. Il s’ouvre d’un double-clic, sans réseau.
offline-keeps-game = L’ouvrir sur ce qui est affiché
offline-failed = La copie n’a pas pu être téléchargée. Vérifie la connexion et réessaie.
print = Imprimer
worksheet = Exercices
worksheet-why = Cinq paquets à traiter sur papier, avec un corrigé.
worksheet-how = Chaque graine donne d’autres paquets. Le corrigé s’imprime sur une page à part.
worksheet-title = Card Trick : anneaux et échanges
worksheet-name = Nom
worksheet-seed = Graine { $seed }
worksheet-task = Chaque carte pointe vers la position qui porte son numéro. Écris les anneaux de chaque paquet : (1 → 6 → 2) va de la position 1 à 6, puis à 2, et revient à 1. Choisis ensuite le moins d’échanges possible pour qu’aucun anneau ne dépasse le nombre d’essais. Enfin, note les essais qui trouvent la cible.
worksheet-key = Corrigé
worksheet-key-note = Un anneau peut commencer n’importe où. D’autres échanges conviennent aussi, s’ils ne sont pas plus nombreux et ne laissent aucun anneau trop long ; les essais sont alors différents. Chaque essai est une position, suivie de sa carte.
worksheet-problem = Trouve la carte { $card } en { $flips } essais.
worksheet-cycles = Anneaux
worksheet-swaps = Échanges
worksheet-flips = Essais
worksheet-cycle = ({ $positions })
mat = Tapis de jeu
mat-why = Des cases nommées où poser un vrai jeu de cartes.
mat-how = Imprime à 100 % et pose les feuilles dans l’ordre, avec une carte par case. Une carte indique où aller ensuite : la dame de trèfle t’envoie à la case D♣. Pour 13 cases, ne prends que les trèfles.
mat-place = Position { $position }
code-first = Premier joueur
code-list-cycles = suivre les flèches pour lister les anneaux
code-while-long = tant qu’un anneau dépasse T et qu’il reste un échange :
code-swap = échanger deux de ses cartes, pour en détacher au plus T
code-turn-over = mettre les cartes face cachée
code-second = Second joueur
code-hear-target = entendre la cible
code-first-flip = carte ← retourner(position cible)
code-while-missing = tant que carte n’est pas la cible et qu’il reste un essai :
code-next-flip = carte ← retourner(position carte)
code-verdict = gagner si carte = cible

## Your own deck

deck = Paquet…
deck-title = Ton propre paquet
deck-how = Tape ou colle les cartes de gauche à droite, en nombres ou avec leurs lettres anglaises. Une entrée de l’évaluateur convient aussi.
deck-example = 3 0 2 1    ou    AS 10h Q♥ 2c
deck-preview = Les cartes lues, de gauche à droite
deck-use = Utiliser ce paquet
deck-use-last = Utiliser mon dernier paquet
deck-open = Ouvrir un fichier…
deck-copy-task = Copier en entrée de l’évaluateur
deck-copy-bare = Copier le paquet actuel
deck-too-many = Ce paquet a { $cards } cartes, et la rangée en montre au plus { $most }.
deck-file-refused = Le fichier « { $file } » n’a pas été utilisé.
file-too-large = Il dépasse la limite de { $limit } Mio.
deck-unreadable = Le navigateur n’a pas pu le lire.
presets = Ou pars d’un de ceux-ci
preset-eight-cards = Huit cartes
preset-one-swap = Un échange et 26 essais
preset-one-cycle = Un seul anneau de 52
preset-reversed = À l’envers
preset-full-sort = Tri complet
preset-prisoners = 100 prisonniers
preset-sample = Exemple de l’énoncé

## Play: the menu and the rounds

menu-stars = Un duel gagné sans aide vaut trois étoiles, tout comme le meilleur jeu à l’entraînement. Un indice ou un coup repris en laisse deux au plus, et un coup montré, une seule.
menu-practice = Entraînement
continue = Reprendre : { $title }, niveau { $level }
level-title = { $title }, niv. { $level }
level-under-way = en cours
attempt-resumed = Tu reprends là où tu en étais.
start-again = Recommencer
attempt-full = Cette tentative a atteint la limite de { $most } coups et n’en accepte plus.
practice = C’est un entraînement. Rien n’est gardé.
practice-early = Ce jour n’est pas encore arrivé : sa donne n’est qu’un entraînement.
practice-result = Ton résultat
practice-game = Ta partie
level-cards = { $cards } cartes
level-flips = { $flips } essais
level-one-deck = bats-le de mémoire
level-pen = sans anneaux, au crayon
level-sabotage = { $yours ->
        [one] { $yours } échange
       *[other] { $yours } échanges
    }
stars = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3
all-challenges = Tous les jeux
progress = Manche { $round } sur { $rounds }, { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }
progress-flips = Essais : toi { $cost }, ordi { $par }
round-won = Manche gagnée
round-lost = Manche perdue
round-done = Fini
next-round = Continuer
see-results = Voir les résultats
concede = Abandonner
skip = Passer
call = Piège impossible
tool = Outil
tool-pen = Crayon
tool-swap = Échange
solver-found = L’ordinateur a trouvé la carte { $card }.
solver-missed = L’ordinateur a manqué la carte { $card }.
ask-nudge = Indice
ask-idea = Indice +
ask-move = Voir un coup
hint-flip = Retourne la position { $position }.
hint-swap = Échange les positions { $a } et { $b }.
hint-name = Choisis la carte { $card }.
hint-naming = Cherche un anneau encore trop long : l’ordinateur en manque toutes les cartes.
hint-undo = Tu ne peux plus gagner ainsi : annule ton dernier échange.
hint-done = Cela suffit : appuie sur « Fini ».
hint-call = Quels que soient tes échanges, l’ordinateur gagne cette donne : appuie sur « Piège impossible ».
play-premise = Une recherche fait le tour d’un anneau, et l’ordinateur n’a que { $flips } essais.

## The duel. $who is 0 for the person, 1 for the solver, and 2 and 3 for two people.

duel = Le duel
duel-premise = Chacun son tour, on coupe les anneaux d’un paquet. Les morceaux courts sont à toi, et qui a le plus de cartes gagne.
duel-play = Défier { $rival }
duel-continue = Reprendre ton duel
duel-again = Redonner
duel-opponents = Adversaires
duel-two-people = Deux joueurs
duel-send = Envoyer le lien
duel-title = Duel contre { $rival }
duel-title-daily = { $day } : { $rival }
duel-limit = Morceau ≤ { $limit } : à toi
duel-take-back = Annuler
rival-hasty = Pressé
rival-greedy = Glouton
rival-careful = Prudent
rival-cunning = Rusé
rival-perfect = Parfait
habit-hasty = ne voit que le plus long anneau
habit-greedy = prend toujours le maximum
habit-careful = pense à ta réponse
habit-cunning = prévoit quatre coups
habit-perfect = ne se trompe jamais
duel-side = { $who ->
        [0] Toi
        [1] Ordi
        [2] J1
       *[3] J2
    }
duel-cut = { $who ->
        [0] Tu as
        [1] L’ordinateur a
        [2] Le joueur 1 a
       *[3] Le joueur 2 a
    } coupé l’anneau de { $length } en { $piece } et { $rest }, { $taken ->
        [0] sans rien prendre
        [one] et pris { $taken } carte
       *[other] et pris { $taken } cartes
    }.
because-longest = Il a choisi le plus long anneau, sans regarder les autres.
because-greedy = C’était le maximum à prendre d’un coup.
because-later = Il a renoncé à { $most }, pour en reprendre davantage ensuite.
because-safe = Il a renoncé à { $most }, pour ne te laisser aucun anneau à prendre en entier.
because-no-better = Il laisse un anneau à prendre en entier, faute d’avoir vu mieux.
because-most-and-safe = C’était le maximum possible, et cela ne laisse aucun anneau à prendre en entier.
duel-solver-starts = L’ordinateur commence.
duel-turn = { $who ->
        [0] À toi
        [1] À l’ordinateur
        [2] Au joueur 1
       *[3] Au joueur 2
    } de jouer.
duel-rules = { $who ->
        [0] À toi
        [1] À l’ordinateur
        [2] Au joueur 1
       *[3] Au joueur 2
    } de jouer : échange deux cartes d’un anneau pour le couper. Tout morceau de { $limit } ou moins va à qui l’a coupé, et qui a le plus de cartes gagne.
duel-turn-by-link = Au { $who ->
        [2] joueur 1
       *[3] joueur 2
    } de jouer. Si on t’a envoyé ce lien, c’est toi : joue, puis renvoie le lien.
duel-rules-title = Les règles
duel-rule-cut = Chacun son tour, on échange deux cartes d’un anneau, ce qui le coupe.
duel-rule-take = Si tu détaches { $limit } cartes ou moins, tu les prends.
duel-rule-win = Sans anneau restant, qui a le plus de cartes gagne.
duel-teach-cut = Échange deux cartes d’un anneau, et il se coupe en deux. Un morceau de { $limit } ou moins est à toi. Essaie : choisis les positions marquées, { $a } et { $b }.
duel-teach-whole = Coupe maintenant l’anneau de { $length } sans qu’aucun morceau dépasse { $limit }, et tout est à toi.
duel-teach-beware = Choisis une carte, et les autres montrent ce qu’elles rapporteraient. Attention : un anneau de { $double } ou moins peut être pris en entier.
duel-refused-same = Choisis deux cartes différentes.
duel-refused-across = Les positions { $a } et { $b } sont sur deux anneaux différents : les échanger les réunirait. Prends les deux sur un même anneau.
duel-refused-short = La position { $position } n’est plus en jeu : son anneau a { $limit } cartes ou moins. Choisis sur un anneau plus long.
duel-nudge = Un anneau de { $double } ou moins peut être pris en entier. Qui sera obligé d’en laisser un ?
duel-idea-take = Joue sur l’anneau de { $length }, et prends tout ce que tu peux.
duel-idea-wait = Joue sur l’anneau de { $length }, mais sans viser tout de suite le maximum de cartes.
duel-move = Échange { $a } et { $b }, ce qui coupe leur anneau en { $piece } et { $rest }.
duel-winner = { $who ->
        [0] Tu gagnes
        [1] L’ordi gagne
        [2] Le joueur 1 gagne
       *[3] Le joueur 2 gagne
    }
duel-no-winner = Égalité
duel-won = { $who ->
        [0] Tu gagnes
        [1] L’ordinateur gagne
        [2] Le joueur 1 gagne
       *[3] Le joueur 2 gagne
    } { $more } à { $fewer }
duel-drawn = Égalité, { $more } partout
duel-over = { $result }.
duel-no-rings = Ce paquet n’a aucun anneau de plus de { $limit }, il n’y a donc rien à couper : égalité.
duel-for-three-stars = Pour trois étoiles, il faut gagner sans aide.

review = Analyse
review-close = Fermer l’analyse
review-play-on = Rejouer d’ici
review-graph = Qui gagnerait avec le meilleur jeu, après chaque coup
review-deal = donne
review-move = Coup { $number } : { $outlook }
review-ahead = { $who ->
        [0] tu gagnerais
        [1] l’ordinateur gagnerait
        [2] le joueur 1 gagnerait
       *[3] le joueur 2 gagnerait
    } de { $cards }
review-level = vers l’égalité
review-lines = En jouant ensuite au mieux, chacun prend :
review-played = Ce coup
review-instead = Mieux
idea-hasty = Contre Pressé, prends le plus possible : un anneau de { $double } ou moins se prend en entier.
idea-greedy = Contre Glouton, ne laisse aucun anneau de { $double } ou moins, car il le prend en entier.
idea-careful = Contre Prudent, compte sa meilleure réponse : prendre moins maintenant peut lui laisser moins.
idea-cunning = Contre Rusé, regarde au-delà de sa réponse : qui n’a plus de coupe sûre doit offrir un anneau entier.
idea-perfect = Contre Parfait, compte dès le début les coupes sûres de tous les anneaux, pour qu’il en manque le premier.
review-best = Aucun coup n’était meilleur.
review-slip = Cela a coûté { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }, sans changer le résultat.
review-blunder = Cela a laissé filer un meilleur résultat.
review-decisive = Ce coup a décidé de la partie.
review-better = Mieux : échanger { $a } et { $b }, pour couper { $length } en { $piece } et { $rest }.
flaw-missed = Il y avait un anneau de { $length } à prendre en entier.
flaw-left = Il restait alors un anneau de { $length } à prendre en entier.
flaw-later = Les coupes sûres s’épuisent alors au mauvais moment : l’adversaire prend { $given } cartes en anneaux entiers, au lieu de { $needed }.
flaw-fewer = Après ce coup, les coupes qui restent rapportent moins de cartes.

daily = Donne du jour
daily-today = { $day }, contre { $rival }. Elle est la même pour tous, et se corse au fil de la semaine.
daily-play = Jouer celle du jour
daily-return = Ouvrir celle du jour
daily-share = Partager le score
daily-streak = Série : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    }
daily-earlier = Jours passés
daily-this-week = Cette semaine
daily-month-before = Mois précédent
daily-month-after = Mois suivant
daily-day-won = { $day } : { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3
daily-day-unfinished = { $day } : pas terminée
daily-finish = Terminer la donne du { $day }
daily-day-played = { $day } : jouée, non gagnée
boast-title = Card Trick { $date }, niveau { $level }
boast-won = Gagné { $yours }–{ $theirs } { $stars }
boast-drawn = Égalité { $yours }–{ $theirs }
boast-lost = Perdu { $yours }–{ $theirs }
boast-moves = Mes coups : { $marks } (● meilleur, ◐ imprécision, ○ gaffe)

## The class: its parts, and the projector

class-title = Cours
class-run = Animer un cours
class-run-why = Chaque élève cherche sur son téléphone, et le projecteur les montre gagner et perdre ensemble.
class-join-why = Pour les élèves : tape le code projeté, ou retourne dans ta salle.
class-rehearse = Répétition
class-rehearse-why = Le même cours avec des élèves simulés. Aucun serveur n’est nécessaire.
class-rehearsal = Répétition : les élèves sont simulés
class-student = Élève { $label }
class-solver = Ordi
class-no-code = Dans un vrai cours, le code QR est ici.
class-no-server = Une classe en direct a besoin du serveur du professeur, et cette copie de la page n’en a pas. Utilise le lien affiché par le serveur, ou le code projeté.
class-connecting = Connexion…
class-lost = La connexion est perdue. Nouvelle tentative ; ce qui a été compté est conservé.
part-lobby = Accueil
part-predict = Prédire
part-guess = Deviner
part-together = Ensemble
part-follow = Suivre
part-swap = Échange
part-again = Encore
part-finale = Final
part-ticket = Quiz final
slide-lobby = Trouverons-nous tous notre carte ?
slide-guess = Trouve ta carte, comme tu veux
slide-together = Cette fois, suis les cartes
slide-follow = Était-ce de la chance ?
slide-stand-up = Lève-toi si tu as échoué
slide-swap = Un échange. Où couperais-tu ?
slide-cut = Un échange coupe l’anneau en deux
slide-again = Le même paquet, après un échange
slide-finale = Quelles étaient nos chances ?
class-scan = Scanne le code, ou va sur
class-address = Adresse de cet ordinateur
class-unreachable = Seul cet ordinateur peut ouvrir cette adresse.
class-nobody = Personne n’est encore entré. Les téléphones doivent être sur le Wi-Fi de cet ordinateur, et son pare-feu doit les laisser passer. Si le réseau de l’école isole les appareils, fais le cours à main levée depuis une copie hébergée.
class-joined = { $students ->
        [0] Personne n’est encore là.
        [one] { $students } élève est là.
       *[other] { $students } élèves sont là.
    }
class-locked = La salle est verrouillée
class-premise = Un paquet mélangé, face cachée. Chacun de nous a une carte à trouver, et peut retourner la moitié du paquet.
class-question = Quelle est la probabilité que nous trouvions tous notre carte ?
class-a-third = Environ 1 sur 3
class-vote = Vote sur ton téléphone.
class-voted = sur { $all } ont voté
class-vote-kept = La réponse viendra à la fin.
class-guessing = Tu as { $flips } essais. La classe ne gagne que si chacun trouve sa carte.
class-guessed = Avec { $flips } essais parmi { $cards } cartes, environ la moitié trouvent la leur. Réussir tous à la fois, ce serait comme lancer chacun une pièce et tous faire pile.
class-following = Commence à ton propre numéro, et va là où pointe chaque carte. Tu as { $flips } essais.
class-together-won = Personne n’a eu d’essai en plus, ni d’aide.
class-who-failed = Qui a échoué, et qu’ont-ils en commun ?
class-long-ring = Vous êtes tous sur un même anneau. Il a { $longest } cartes, trop pour { $flips } essais.
class-short-rings = Le plus long anneau a { $longest } cartes : { $flips } essais suffisent à tous.
class-unfinished = Pas fini : { $unfinished }.
class-chosen = Ce paquet est choisi, pas mélangé.
class-chosen-to-win = Ce paquet a été choisi pour gagner.
class-chosen-to-lose = Ce paquet a été choisi pour perdre.
class-found = sur { $all } avec leur carte
class-spare = L’ordinateur cherche { $spare ->
        [one] un numéro libre
       *[other] { $spare } numéros libres
    }.
class-all-win = Tous gagnent
class-all-would-win = Tous gagneraient
class-all-lose = La classe perd
class-last-find = { $name } trouve la dernière carte.
class-climax = Un échange, et { $all } sur { $all }.
class-mend = Un anneau de { $longest } est trop long pour { $flips } essais. Comment y remédier en un seul échange ?
class-proposed = sur { $all } ont proposé
class-mended = Échanger { $a } et { $b } le coupe en deux, et plus aucun anneau ne dépasse { $flips }.
class-not-mended = Échanger { $a } et { $b } laisse un anneau de { $longest }, qui est trop long.
finale-premise = Chacune est la probabilité que les { $hunters } trouvent leur carte dans un paquet mélangé.
finale-guessing = Deviner
finale-following = Suivre les cartes
finale-swap = Après un échange
finale-one-in = 1 sur { $odds }
finale-about-one-in = Environ 1 sur { $odds }
finale-always = Toujours
finale-guessing-why = { $flips } sur { $cards } pour chacun, { $hunters } fois de suite
finale-following-why = Dans { $chance } des cas, aucun anneau ne dépasse { $flips }
finale-swap-why = Un seul anneau peut dépasser { $flips }, et un échange le coupe
finale-vote = Notre vote
finale-moral = Un paquet est fait d’anneaux, et un échange en coupe un en deux.
class-ticket = Réponds aux { $count } questions sur ton téléphone.
class-answered = sur { $all } ont rendu
class-play-again = Rejouer
class-next = Suite : { $part }
class-show-votes = Voir les votes
class-end-hunt = Arrêter là
class-untangle = Démêler les liens
class-best-swap = Meilleur échange
class-another-swap = Essayer un autre échange
class-reveal = Montrer : { $way }
class-review = Corriger la question { $number }
class-show-answer = Montrer la réponse
class-leave = Quitter le projecteur
class-full-screen = Plein écran
class-invite = Montrer le QR
class-hide-invitation = Masquer le QR
class-teachers-view = Vue du professeur
class-claim = { $name } demande à reprendre sa place depuis un autre navigateur.
class-claim-grant = La rendre
class-claim-refuse = Refuser

## The class: the teacher's view

class-parts = Étapes du cours
class-open-projector = Projecteur
class-on-projector = Au projecteur
class-vote-again = Revoter
class-new-deck = Autre paquet
class-proposals = Propositions de la classe
class-supporters = { $supporters ->
        [one] { $supporters } élève
       *[other] { $supporters } élèves
    }
class-swap-works = Marche
class-swap-fails = Ne marche pas
class-waiting-for = On attend { $count }
class-flips-so-far = { $name } : { $flips ->
        [0] pas commencé
        [one] un essai
       *[other] { $flips } essais
    }
class-absent = Absents : { $count }
class-clear-absent = Retirer les absents
class-hide-names = Cacher les noms
class-lock = Verrouiller
class-name = Nom de la classe
class-phone = Le téléphone d’un élève
class-results = Résultats
class-column-name = Nom
class-found-in = Essai { $flips }
class-unfinished-at = Pas fini ({ $flips })
class-remove = Retirer { $name }
class-is-removed = Retiré
class-save = Enregistrer
class-end-ask = { $classes ->
        [one] Terminer…
       *[other] Terminer { $classes } cours…
    }
class-end-why = Les noms et les réponses seront effacés pour de bon. Pour garder les résultats, il faut d’abord les enregistrer.
class-size = { $students ->
        [one] { $students } élève
       *[other] { $students } élèves
    }
class-end = Finir et effacer
class-notes = Points à aborder
class-notes-time = { $part } : environ { $minutes } minutes
notes-lobby = Les élèves scannent le code et tapent un nom.
notes-lobby-say = À dire : nous sommes des prisonniers, et nous ne serons libérés que si chacun trouve sa propre carte.
notes-lobby-tip = La télécommande marche dans les deux fenêtres, et Retour annule tout appui. Les retardataires peuvent entrer à tout moment.
notes-predict = Ils votent sur la probabilité que tous réussissent.
notes-predict-say = À demander : quelle est la probabilité pour l’un de nous ? Pour deux ?
notes-predict-tip = Ne rien dire encore. Le vote revient dans le final.
notes-guess = Chacun cherche son numéro, et environ la moitié le trouvent.
notes-guess-say = À demander : un plan peut-il augmenter les chances d’une seule personne ? Non, aucun.
notes-guess-tip = La recherche s’arrête quand tous ont fini. Inutile d’attendre le dernier.
notes-together = Ils suivent les cartes, et tous gagnent.
notes-together-say = À dire : va à la position qui porte ton numéro. Sa carte dit où aller ensuite.
notes-together-tip = Compter à voix haute avec le projecteur, et attendre le dernier. Ce paquet est choisi pour gagner.
notes-follow = Dans un autre paquet beaucoup échouent, et tous sont sur un même anneau.
notes-follow-say = Demander aux gagnants combien d’essais il leur a fallu. Puis démêler les liens, et faire lever ceux qui ont échoué.
notes-follow-tip = Le premier paquet est choisi pour perdre. Les suivants sont simplement mélangés.
notes-swap = Ils voient les anneaux et proposent un échange.
notes-swap-say = À demander : que fait un échange dans un même anneau ? Et entre deux anneaux ?
notes-swap-tip = Essayer d’abord une proposition qui échoue. La télécommande joue la plus populaire de celles qui marchent, ou à défaut celle de l’ordinateur.
notes-again = Ils cherchent dans le paquet réparé, et tout le monde gagne.
notes-again-say = À dire : ceux qui sont debout s’assoient quand ils trouvent leur carte.
notes-again-tip = Attendre la dernière carte trouvée, qui prend tout l’écran.
notes-finale = Les trois probabilités apparaissent côte à côte, au-dessus du vote.
notes-finale-say = À demander : suivre les cartes ne rend personne plus chanceux, alors qu’est-ce qui change ? Nous gagnons et perdons ensemble.
notes-finale-tip = Faire deviner avant chaque révélation. En général, S échanges et T essais suffisent pour (S + 1) × T cartes.
notes-ticket = Ils répondent à trois questions, corrigées une à une.
notes-ticket-say = Faire défendre l’erreur la plus fréquente avant que le projecteur la joue.
notes-ticket-tip = Enregistrer les résultats avant de terminer le cours, ce qui les efface.
notes-hands-lobby = Les élèves scannent le code et touchent leur numéro dans la liste.
notes-hands-lobby-tip = Sur le projecteur, toucher les numéros des absents. Un élève sans téléphone partage celui d’un voisin, en changeant de numéro.
notes-hands-count = Les élèves tapent le code pour continuer. Compter les mains, et saisir le nombre.
notes-hands-hunt = Les élèves tapent le code et cherchent. Ensuite, le clic suivant joue chaque recherche au projecteur.
notes-hands-swap = Les élèves annoncent un échange. Choisir ses deux perles au projecteur, ou laisser la télécommande faire celui de l’ordinateur.
notes-hands-ticket = Le code donne à chacun ses questions, puis un lien à envoyer. Coller les liens dans Corriger les quiz.

## The class: starting one

guide-premise = Chaque élève cherche son numéro dans un même paquet, ils perdent ensemble, et après un seul échange ils gagnent tous.
guide-start-live = Commencer un cours
guide-start-hands = Commencer à main levée
guide-resume-hands = Reprendre la dernière séance à main levée
guide-others-live = Si les téléphones n’atteignent pas ce serveur, toute copie hébergée de Card Trick donne le même cours à main levée.
guide-others-hands = Il suffit de téléphones avec un navigateur ; pour des résultats en direct, prends le lien des enseignants vers le serveur de l’école, ou le programme Card Trick sur ton ordinateur.
guide-others-file = Les téléphones ne peuvent pas ouvrir un fichier de ton ordinateur ; pour un vrai cours, prends une copie hébergée de Card Trick, le serveur de l’école ou le programme sur ton ordinateur.
guide-download = Télécharger le programme
guide-with-phones = 45 minutes, avec téléphones
guide-without-phones = 45 minutes, avec le seul projecteur
guide-minutes = { $minutes } min
plan-perform = Présenter le tour
plan-perform-what = Un élève nomme une carte. Elle apparaît. Demander comment, sans rien dévoiler.
plan-rings = Du hasard aux anneaux
plan-rings-what = Le premier chapitre, jusqu’aux 52 cartes. Fais voter avant chaque clic.
plan-worksheet-what = Par deux. Les plus rapides peuvent essayer le duel.
plan-rule-what = Compter les échanges, et trouver leur règle.
plan-prisoners-what = Devineurs contre suiveurs, sur le même mélange.
plan-ticket-what = Cinq questions d’entraînement.
classes = Mes classes
classes-none = Tu n’as encore commencé aucun cours.
classes-date = Date
classes-students = Élèves
classes-right = { $share } de justes
classes-tick = Sélectionner { $name }
classes-own-link = Utiliser un autre navigateur
classes-others = Montrer les classes que ce navigateur a sous un autre lien
classes-own-link-why = Ce lien ouvre tes classes dans tout navigateur. Garde-le en lieu sûr, et ne le donne à personne.
classes-sign-out = Se déconnecter
classes-sign-out-ask = Se déconnecter…
classes-sign-out-why = Quiconque utilise ce navigateur peut ouvrir tes classes jusqu’à ta déconnexion. Garde d’abord ce lien, car c’est lui qui te permet de revenir.
classes-sign-out-others = Ce navigateur a aussi des classes sous un autre lien, qu’il oubliera également.

## The class: a student's phone

join = Entrer
join-title = Rejoindre un cours
join-room = Salle { $room }
join-code = Le code projeté
join-name = Ton nom
join-not-a-code = Un code a cinq lettres, sans voyelle ni chiffre.
join-another = Taper un code
join-name-taken = { $name } est déjà là. C’est toi ?
join-same-person = Oui : reprendre ma place
join-another-person = Non : nous avons le même nom
join-awaiting = Demande au professeur de te rendre ta place.
join-turned-down = Cette place ne t’a pas été donnée.
join-moved = Ta place est passée dans un autre navigateur.
class-removed = Le professeur a retiré ton nom de la salle.
phone-waiting = En attente du serveur…
phone-teacher-away = La page du professeur est fermée. Ton travail est gardé.
share-join-why = Les élèves ouvrent ceci pour entrer dans la salle.
link-not-a-room = Dans le lien, « room » vaut « { $word } », or le code d’une salle a cinq lettres et aucune voyelle.
phone-welcome = Tu y es. Cherche ton nom au tableau.
phone-look-up = Regarde le tableau.
phone-voted = C’est noté. Tu peux encore changer d’avis.
phone-guess = Ta carte est { $card }. Retourne les cartes que tu veux.
phone-start = Ta carte est { $card }. Commence à la position { $next }, qui lui correspond.
phone-go-on = C’était { $last }, donc va à la position { $next }.
phone-won = Trouvée
phone-lost = Manquée
phone-found = Tu as trouvé la carte { $card } en { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }.
phone-missed = Tu as épuisé tes essais avant de trouver la carte { $card }.
phone-stopped = La recherche est finie.
phone-propose = Choisis-en deux pour proposer un échange.
phone-proposed = Tu proposes { $a } et { $b }. Tu peux choisir une autre paire.
phone-handed-in = Rendu. Les réponses viendront au projecteur.
phone-right = Juste : { $right }
phone-wrong = Tu as dit { $given }, et c’est { $right }
phone-unanswered = C’est { $right }
denied-no-name = Tape d’abord un nom.
denied-long-name = Un nom peut avoir jusqu’à { $most } caractères.
denied-locked = Le professeur a verrouillé cette salle.
denied-full = Cette salle est pleine : elle accueille { $most } élèves.
denied-late = La classe est passée à la suite, donc cela n’a pas compté.
denied-off-trail = Suis les cartes : va à la position { $position }. Cela ne t’a rien coûté.
denied-unreadable = Le serveur n’a pas compris.
denied-no-room = Aucune salle n’a ce code. Il est peut-être mal tapé, ou le cours est terminé.
denied-ended = Le cours est terminé, et ses noms et réponses sont effacés.
denied-key = Seul un professeur peut animer un cours sur ce serveur. Il faut ouvrir le lien du professeur qu’il a affiché, ou celui des enseignants.
denied-not-yours = Ce n’est pas à toi de le faire.
denied-rooms = Ce serveur a atteint sa limite de { $most } salles. Il faut d’abord terminer un cours.
denied-guesses = Trop de codes erronés sont venus de ce réseau. Attends un peu, ou scanne le code QR.
denied-tabs = Ce cours est ouvert dans trop d’onglets. Ferme l’un d’eux.
denied-fast = Cela faisait plus de { $most } messages par seconde. Reconnexion en cours.
denied-long = Un message peut faire jusqu’à { $most } Ko.
denied-version = Cette page n’est pas de la même version que le serveur. Recharge-la.
denied-not-saved = Le serveur ne peut pas enregistrer, donc cela n’a pas compté. Son disque est peut-être plein : il faut libérer de la place, puis réessayer.
denied-name-taken = Quelqu’un dans la salle porte déjà ce nom.

## The class: a show of hands

hands-register = Élèves dans la liste
hands-lobby = Scanne le code, et touche ton numéro dans la liste. Le professeur touche ceux des absents.
hands-mark-absent = Élève { $number } est absent
hands-pick-number = Touche ton numéro dans la liste
hands-share-phone = Pour partager ce téléphone, jouez à tour de rôle, et touchez le numéro en haut pour le changer.
hands-welcome = Tu y es. Quand le projecteur montre un code, tape-le ci-dessous.
hands-code = Code
hands-next-code = Code suivant
hands-go = OK
hands-not-digits = Un code a { $digits } chiffres.
hands-unknown-code = Ce n’est pas le code du projecteur. Vérifie chaque chiffre. S’ils sont justes, scanne à nouveau le QR.
hands-vote = Tape le code, choisis une réponse, et lève la main quand elle est appelée.
hands-voted = Lève la main quand le professeur appelle cette réponse.
hands-guess = Puis lève la main si tu as trouvé la tienne.
hands-found = Mains levées : trouvée
hands-show = Montrer le résultat
hands-playing = Le paquet seul dit comment se passe chaque recherche.
hands-proposed = Tu proposes { $a } et { $b }. Annonce-le.
hands-ticket = Tape le code, réponds à tes questions, et envoie au professeur le lien obtenu.
hands-mark-tickets = Corriger les quiz

## The exit ticket, and homework

ticket-flips = Tu cherches { $card }. Pars de la position { $start }, et suis les cartes. Combien d’essais faut-il ?
ticket-fail = { $cards } élèves suivent les cartes de ce paquet, avec { $flips } essais chacun. Combien échouent ?
ticket-swap = On échange les cartes en { $a } et { $b }. Combien de cartes a alors le plus long anneau ?
ticket-commonest = Réponse { $wrong }, donnée { $students } fois : { $why }.
ticket-which = Quelle réponse est la bonne, et pourquoi ?
ticket-tempting = Une réponse tentante est { $wrong } : { $why }.
ticket-flips-why = Il en faut { $right }, un essai par carte de son anneau.
ticket-fail-why = Les { $right } du long anneau échouent, car chacun doit en faire tout le tour.
ticket-swap-why = L’échange coupe l’anneau en deux, et le plus long morceau en a { $right }.
mistake-last-flip = cela oublie le dernier essai
mistake-start-twice = cela compte deux fois le départ
mistake-every-card = cela passe par toutes les cartes
mistake-far-end = cela ne compte que les cartes en trop
mistake-half = c’est la moitié, comme en devinant
mistake-everyone = cela compte aussi le petit anneau
mistake-no-change = cela laisse l’anneau entier
mistake-two-cards = cela retire les deux cartes de l’anneau
mistake-shorter-piece = c’est le morceau le plus court
mistake-miscounted = c’est mal compté
homework = Devoirs
homework-why = Un lien à partager. Les élèves en renvoient un, et tu obtiens un tableau corrigé.
homework-title = Trois questions, et une phrase
homework-intro = Chacun cherche sa carte : pars de la position qui porte ton numéro, et va là où pointe chaque carte. Tes paquets sont à toi, et ce n’est pas un examen.
homework-learn = Cours manqué ? Apprends d’abord le tour.
homework-start = Commencer
homework-resume = Continuer comme { $name }
homework-why-it-works = En une phrase : pourquoi un échange fait-il gagner tout le monde ?
homework-too-long = Cela fait { $length } caractères, et une phrase peut en avoir { $most } au plus.
homework-finish = Finir, et obtenir mon lien
homework-hand-in = Envoie maintenant ce lien à ton professeur
homework-hand-in-how = Tes réponses sont dedans, et rien n’est encore envoyé. Colle-le en entier dans un mail, ou là où tu rends tes devoirs.
homework-link = Ton lien à rendre
unsaved-homework = Le stockage de ce navigateur est plein ou bloqué : ce travail sera perdu à la fermeture de la page.
receipt-title = Travail de { $name }
receipt-whole = Ce lien est entier, et va avec le devoir { $assignment }. Si c’est le tien, envoie-le à ton professeur.
receipt-add = Je suis le professeur : corriger
marks-title = Devoir { $assignment }
marks-new = Nouveau devoir
marks-how = Chaque élève répond à trois questions sur ses propres paquets, écrit une phrase, et t’envoie un lien. Les notes restent dans ce navigateur.
marks-no-exam = Ce n’est pas un examen : un élève peut recommencer, taper n’importe quel nom, ou corriger son propre lien.
marks-share = Donne ce lien à tes élèves
marks-paste = Colle ce qu’ils renvoient
marks-paste-how = Des mails entiers conviennent, jusqu’à { $megabytes } Mo à la fois.
marks-read = Trouver les liens
marks-too-long = Cela dépasse { $megabytes } Mo, donc rien n’a été lu. Colle-le en plusieurs fois.
marks-no-links = Ce texte n’a aucun lien de rendu. Celui d’un élève contient « homework?work= ».
marks-added = { $count ->
        [0] Aucun travail ajouté.
        [one] Un travail ajouté.
       *[other] { $count } travaux ajoutés.
    }
marks-repeats = { $count ->
        [one] Un lien était en double
       *[other] { $count } liens étaient en double
    }, et personne ne compte deux fois : { $names }.
marks-other-assignment = Le lien de { $name } va avec un autre devoir, et figure dans son tableau :
marks-unread = { $count ->
        [one] Un lien n’a pas pu être lu.
       *[other] { $count } liens n’ont pas pu être lus.
    }
marks-damaged = Le lien de la ligne { $line } est abîmé : coupé ou modifié. Redemande-le.
marks-damaged-from = Le lien de la ligne { $line } est abîmé : coupé ou modifié. Il semble venir de { $name } : redemande-le.
marks-newer = Le lien de la ligne { $line } vient d’un Card Trick plus récent. Recharge la page, et colle-le à nouveau.
marks-count = Rendus : { $count }
marks-separator = Colonnes séparées par
marks-commas = Virgules
marks-semicolons = Points-virgules
marks-save = Enregistrer en CSV
marks-score = Note
marks-flips = 1. Essais pour une carte
marks-fail = 2. Combien échouent
marks-swap = 3. Après un échange
marks-sentence = Pourquoi ça marche
marks-wrong = { $given }, au lieu de { $right }
marks-namesake = Un homonyme, ou un autre essai
marks-delete-ask = Supprimer ce devoir…
marks-delete-why = Cela supprime ses noms et ses réponses de ce navigateur. Enregistre d’abord le CSV si tu en as besoin.
marks-delete = Le supprimer
link-damaged-hand-in = Ce lien de rendu est abîmé : coupé ou modifié.
link-newer-hand-in = Ce lien de rendu vient d’un Card Trick plus récent.

## Play: Find the card

find-title = Trouve la carte
find-goal = L’ordinateur a échangé quelques cartes pour aider, et sait trouver les cinq cibles : fais aussi bien.
find-goal-one-deck = Trouve cinq cibles dans un même paquet en moins d’essais que l’ordinateur, qui oublie ce qu’il a vu.
find-same-deck = C’est le même paquet, remis face cachée. As-tu déjà vu cette carte ?
find-solvers-flips = Il a fallu { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    } à l’ordinateur : { $flips }
find-same-flips = L’ordinateur fait exactement les mêmes essais.
find-dead-end-missed = Pour gagner, il faut les cinq cibles : cette tentative ne peut plus réussir.
find-dead-end-flips = Même à un essai par manche, tu ne battrais plus l’ordinateur : cette tentative ne peut plus réussir.
find-nudge = À chaque carte correspond une position. Que pourrait bien t’indiquer une carte ?
find-idea = Commence à la position qui correspond à la cible. Puis va toujours à la position indiquée par la carte que tu as retournée.
find-nudge-one-deck = Le paquet ne change pas, et chaque recherche te montre d’autres cartes que celle que tu cherchais.
find-idea-one-deck = Va tout droit à une carte déjà vue. Pour les autres, commence à la position qui leur correspond, et va là où pointe chaque carte.

## Play: Make the swaps

swaps-title = Échanger
swaps-goal = Échange des cartes pour que l’ordinateur trouve même la cible la plus difficile, trois donnes de suite.
swaps-prompt = En { $left ->
        [one] { $left } échange
       *[other] { $left } échanges
    }, ne laisse aucun anneau de plus de { $flips } : choisis deux cartes, ou glisse le doigt en travers d’un anneau.
swaps-prompt-pen = En { $left ->
        [one] { $left } échange
       *[other] { $left } échanges
    }, ne laisse aucun anneau de plus de { $flips }. Le crayon numérote l’anneau de la carte choisie ; passe ensuite à « Échange ».
swaps-used = Tu n’as plus d’échange. Appuie sur « Fini », et l’ordinateur cherchera la cible la plus difficile.
swaps-dead-end = Ces anneaux demandent encore { $need ->
        [one] { $need } échange
       *[other] { $need } échanges
    }, et { $left ->
        [0] tu n’en as plus
       *[other] il t’en reste { $left }
    } : annule, ou appuie sur « Fini » pour arrêter la tentative.
swaps-nudge = Un échange dans un anneau le coupe en deux. Tu n’en as aucun de trop, donc aucun morceau ne doit faire moins de { $flips }.
swaps-idea = Prends un anneau trop long, et échange deux positions qui y sont à exactement { $flips } pas l’une de l’autre.

## Play: Stump the solver

stump-title = Piéger l’ordi
stump-goal = Sur quatre donnes de suite, sabote le paquet pour que l’ordinateur échoue, ou dis qu’il est impossible de le piéger.
stump-prompt = { $left ->
        [0] Tu n’as plus d’échange.
        [one] Tu as { $left } échange pour réunir des anneaux.
       *[other] Tu as { $left } échanges pour réunir des anneaux.
    } L’ordinateur aura ensuite { $solvers ->
        [one] { $solvers } échange
       *[other] { $solvers } échanges
    } pour ramener chaque anneau à { $flips } ou moins.
stump-name = Choisis une carte que l’ordinateur va manquer : il a fait son dernier échange.
stump-nudge = Un échange entre deux anneaux les réunit. Quelles longueurs coûteraient une coupe de plus à l’ordinateur ? La plus grande n’est pas toujours la meilleure.
stump-idea = Retire { $flips } à la longueur de chaque anneau jusqu’à ce qu’il reste { $flips } ou moins. Réunir deux anneaux ne coûte un échange de plus à l’ordinateur que si la somme de leurs restes dépasse { $flips }.

## Play: the results

results-won = { $title }, niveau { $level } : gagné
results-lost = { $title }, niveau { $level } : pas cette fois
results-drawn = { $title }, niveau { $level } : égalité
results-best = Le meilleur jeu
next-level = Niveau suivant
play-again = Rejouer
summary-flips = Tu en as trouvé { $rounds_won } sur { $rounds } en { $cost ->
        [one] { $cost } essai
       *[other] { $cost } essais
    } ; l’ordinateur les a toutes trouvées en { $par }.
summary-swaps = Tu as gagné les { $rounds } donnes et tenté { $cost } échanges, annulés compris ; la référence est { $par }.
summary-sabotage = Tu as gagné les { $rounds } donnes. Sur celles où un piège était possible, tu as tenté { $cost } échanges, annulés compris ; la référence est { $par }.
summary-streak = Il faut gagner les { $rounds } donnes, et tu as perdu la donne { $lost }.
summary-hints = { $hints ->
        [0] Tu n’as pris aucun indice.
        [one] Tu as pris { $hints } indice.
       *[other] Tu as pris { $hints } indices.
    }
summary-not-fewer = Pour gagner, il te faut moins d’essais que l’ordinateur.
summary-without-hints = Pour trois étoiles, joue sans indice.
advice-flips = Pour trois étoiles, ne fais pas plus d’essais que l’ordinateur.
advice-remember = Pour trois étoiles, va tout droit à chaque carte déjà vue, et suis les cartes pour les autres. Ici, cela prend { $perfect } essais.
advice-no-undo = Pour trois étoiles, n’annule aucun échange.
advice-no-hints-either = Ne prends pas d’indice non plus.
results-round = Manche
results-round-won = { $round } gagnée
results-round-lost = { $round } perdue
results-yours = Ton jeu
results-solvers = Le jeu de l’ordi
results-replay = Revoir sur la Table
results-flips = { $count ->
        [0] Aucun essai.
        [one] { $count } essai : { $flips }
       *[other] { $count } essais : { $flips }
    }
results-swap = Échange des positions { $a } et { $b }.
results-solvers-swap = L’ordinateur a échangé les positions { $a } et { $b }.
results-solvers-flips = Puis il a retourné { $flips }
results-no-swaps = Aucun échange.
difference-followed = Tu as fait exactement comme l’ordinateur : commencer à la position qui correspond à la cible, et aller là où pointe chaque carte.
difference-no-flip = Tu as abandonné avant ton premier essai. L’ordinateur commence à la position qui correspond à la cible, et va là où pointe chaque carte.
difference-stopped = Tu étais sur le chemin de l’ordinateur, et tu as abandonné à { $short_by ->
        [one] { $short_by } essai
       *[other] { $short_by } essais
    } du but.
difference-start = Tu as commencé à la position { $yours }. L’ordinateur commence en { $solvers }, qui correspond à la cible, et va là où pointe chaque carte : ce chemin mène forcément à la cible.
difference-strayed = À l’essai { $flip }, tu as choisi la position { $yours }. L’ordinateur est allé en { $solvers }, là où pointait la carte précédente.
difference-remembered = Tu avais déjà vu cette carte, alors que l’ordinateur repart de zéro : tu as économisé { $saved ->
        [one] { $saved } essai
       *[other] { $saved } essais
    }.
difference-forgot = Tu avais retourné cette carte à la manche { $round }, à la position { $position }. Si on s’en souvient, un essai suffit.
difference-clean = Chaque anneau fait exactement { $flips }, sans aucun échange gaspillé.
difference-unused = Tu n’as pas utilisé tous tes échanges, et tu as laissé un anneau de { $longest } : trop long pour { $flips } essais.
difference-uneven = L’échange { $swap } a donné des anneaux de { $one } et { $other }. Sans échange de trop, chaque coupe doit détacher un multiple de { $flips }.
difference-needless = L’échange { $swap } a coupé un anneau de { $length }, qui était déjà assez court.
difference-joined = L’échange { $swap } n’a rien coupé : seul un échange dans un même anneau coupe.
difference-stumped = Ton paquet demandait { $need } échanges, plus que n’en a l’ordinateur.
difference-target = Ta carte était dans un anneau de { $length }, assez court pour en faire le tour. Toute carte de l’anneau de { $longest } aurait gagné.
difference-mild = Ton paquet ne demandait { $need ->
        [0] aucun échange
        [one] qu’un échange
       *[other] que { $need } échanges
    }. Avec le meilleur jeu, il en demande { $best }, plus que n’en a l’ordinateur. Son premier échange réunit les anneaux de { $one } et { $other }.
difference-wrong-call = On pouvait piéger l’ordinateur : avec le meilleur jeu, le paquet demande { $best } échanges, plus qu’il n’en a. Le premier échange de ce jeu réunit les anneaux de { $one } et { $other }.
difference-right-call = Bien vu : même en réunissant au mieux les anneaux, ce paquet demande seulement { $best ->
        [one] { $best } échange
       *[other] { $best } échanges
    }, et l’ordinateur en a assez.
difference-missed-call = Ici, on ne pouvait pas piéger l’ordinateur : même en réunissant au mieux les anneaux, il lui faut seulement { $best ->
        [one] { $best } échange
       *[other] { $best } échanges
    }, et il en a assez.

## The Table

toolbar-summary = { $cards } cartes · { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    } · { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }
game-settings = Réglages du jeu
seats-summary = { $first }, { $second }
solver-plays-both = L’ordi joue seul
solver-swaps = L’ordi échange
you-swap = Tu échanges
program-swaps = Le code échange
solver-flips = l’ordi cherche
you-flip = tu cherches
program-flips = le code cherche
settings-close = Fermer les réglages
setting-key = Clé
solver-what = L’ordinateur, ou « ordi », peut tenir l’un ou l’autre rôle.
dare = Je fais { $swaps ->
        [one] un échange
       *[other] { $swaps } échanges
    }. Mon complice, qui ne voit rien, trouve ta carte en { $flips } essais.
player-sees = voit les cartes
player-blind = ne voit rien
perform-swap = Échange { $count } : échange la carte { $one }, en position { $a }, avec la carte { $other }, en position { $b }.
perform-done = C’est échangé
coach-start = Commence à la position { $position }, qui lui correspond, puis va là où pointe chaque carte.
coach-strayed = Cette carte est hors du chemin, qui continue à la position { $position }.
go-play = Défier l’ordi
setting-cards = Cartes
setting-swaps = Échanges
setting-flips = Essais
setting-target = Cible
setting-first = Échanges par
setting-second = Essais par
setting-rings = Anneaux
field-fewer = { $name } : retirer 1
field-more = { $name } : ajouter 1
field-refused = Le champ « { $name } » doit être un entier de { $least } à { $most }. Il reste à { $value }.
seat-solver = Ordi
seat-you = Toi
seat-program = Code
target-random = Hasard
target-chosen = Choisie
shuffle = Mélanger
badge-label = L’ordinateur
badge-always = Gagne toujours
badge-label-alone = L’ordinateur seul
badge-would-win = Gagnerait
badge-label-chance = Trouve toute cible dans
badge-chance = { $chance } des paquets
badge-label-tiny = Chance de tout trouver
watch-trick = Voir le tour
start = Lancer
name-a-card = Choisir la cible
picker-why = La carte que tu veux. Le premier joueur ne saura jamais laquelle.
picker-random = En tirer une au hasard
try-yourself = À toi d’essayer
show-solver = Voir l’ordinateur sur ce paquet
show-how = Explique-moi
another-target = Autre cible
try-swaps = Permettre { $need ->
        [one] { $need } échange
       *[other] { $need } échanges
    }
new-deal = Redonner
undo = Annuler
finish-swapping = Fini : face cachée
give-up = Abandon
dealt-for-fair-play = Ce changement aurait dévoilé les cartes, donc voici un nouveau paquet.
hand-over = Passe la main au second joueur
hand-over-why = Les cartes sont face cachée, et le restent jusqu’à la fin de la recherche. On ne souffle pas !
hand-over-ready = Je suis le second joueur

every-title = Tester chaque cible
every-why = L’ordinateur cherche chaque carte tour à tour, en { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    } au plus. Sous chaque carte figure le nombre d’essais, ou une croix en cas d’échec. Choisis une carte du dernier groupe pour jouer cette cible.
every-before = Avant les échanges : { $found } sur { $cards } { $found ->
        [one] trouvée
       *[other] trouvées
    }
every-after = { $swaps ->
        [0] Sans échange
        [one] Après l’échange
       *[other] Après les { $swaps } échanges
    } : { $found } sur { $cards } { $found ->
        [one] trouvée
       *[other] trouvées
    }
every-found = { $card } : trouvée en { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }
every-missed = { $card } : non trouvée

## Learn

lesson-contents = Chapitres
lesson-next = Suite
lesson-show-me = Montrer
lesson-deeper = Aller plus loin
lesson-right = Juste
lesson-wrong = Eh non
lesson-restart = Retour au début
lesson-retry = Réessayer
lesson-answer = La réponse est « { $answer } ».
lesson-you-said = Tu as dit « { $answer } ».
lesson-played-out = La table montre ce que cela donne.
lesson-split = L’échange coupe l’anneau de { $sum } en { $one } et { $other }.
lesson-joined = Cet échange réunit { $one } et { $other } en un anneau de { $sum }.
story-title = Le secret
story-untangle = Les démêler
story-strayed = Cherche le { $position } sur la table, et touche la carte au-dessus.

guess-task = Trouve le { $card }. { $flips ->
        [one] Il te reste un essai
       *[other] Tu as { $flips } essais
    } : touche une carte.
guess-lucky = Trouvé ! Deviner marche une fois sur deux, mais une méthode marche à tous les coups.
guess-unlucky = Raté. Deviner marche une fois sur deux, mais une méthode marche à tous les coups.

arrows-start = Lis chaque carte comme une flèche. Le { $card } pointe vers la position { $next }. Touche la carte qui s’y trouve.
arrows-follow = Le { $card } pointe vers la position { $next }.
arrows-closed = Le { $card } ramène à la position { $next }, ton départ. Les flèches ont fermé un anneau.

rings-appear = Tout paquet se démêle en de tels anneaux de positions. En mathématiques, on les appelle des cycles.
home-start = Les voici face cachée. Pour trouver le { $card }, pars de la position { $start } : touche cette carte.
home-found = Trouvé ! Seul le { $card } ramène à { $start }, donc un tour de l’anneau y mène forcément.
long-start = Voici un nouveau mélange. Trouve le { $card } de la même façon : pars de la position { $start }.
long-missed = Tu n’as plus d’essais. Cet anneau a { $length } cartes, et tu n’avais que { $flips } essais.
long-fix = Y remédier


cut-task = Le premier joueur peut échanger deux cartes. Barre le long anneau, ou touche les positions { $a } et { $b }.
cut-retry = Un anneau dépasse encore 4.
cut-why = Les deux flèches vives ont échangé leurs arrivées.
cut-find = Cherche à nouveau le { $card } : pars de la position { $start }.
cut-moral = Trouvé ! Aucun anneau ne dépasse plus tes 4 essais, donc tu trouverais n’importe quelle carte.
cut-to-pack = Avec 52 cartes
pack-own = Voici les 52 cartes du tour que tu as vu.
pack-any = Un paquet entier marche de la même façon, avec 3 échanges et 13 essais.
pack-rings = { $long ->
        [0] Aucun anneau n’est trop long
        [one] Un anneau est trop long
       *[other] { $long } anneaux sont trop longs
    } pour { $flips } essais. Le premier joueur le voit.
pack-way = Chaque anneau est assez court. Le second joueur a fait le tour de celui-ci, et a trouvé le { $card }.
pack-worst = Le pire mélange est un seul anneau de 52 cartes, car rien n’y est encore coupé.
pack-cut = Couper { $swaps } fois

count-three-rings = Des anneaux de 9, 5 et 2, et toujours quatre essais. Combien d’échanges faut-il pour ce paquet ?
count-three-rings-why = Celui de 9 doit donner trois morceaux, soit deux échanges. Celui de 5 en demande un, et celui de 2 aucun.
count-moral = Pour compter les échanges d’un paquet : divise la longueur de chaque anneau par le nombre d’essais, arrondis à l’entier supérieur et retire 1. Puis additionne le tout.

rule-title = La règle
rule-longest = Supposons que tu aies { $swaps } échanges et { $flips } essais. Quel est le plus long anneau que tu peux couper en morceaux assez courts ?
rule-longest-why = Deux échanges font trois morceaux, et chacun peut avoir 5 cartes : 3 × 5 = 15.
rule-which = Passons au cas général : n cartes, S échanges et T essais. Quand le tour marche-t-il pour tous les paquets ?
rule-sum = S + T ≥ n
rule-product = S × T ≥ n
rule-right = (S + 1) × T ≥ n
rule-moral = S échanges font S + 1 morceaux d’au plus T cartes chacun. Le tour marche donc toujours quand (S + 1) × T ≥ n.

pack-moral = { $swaps } coupes font { $pieces } anneaux de { $flips }. Donc { $flips } essais trouvent toute carte, dans tout mélange.

prisoners-title = Les 100 prisonniers
prisoners-story = Une énigme célèbre : les numéros de 100 prisonniers sont répartis au hasard dans 100 tiroirs. Chaque prisonnier, seul, peut en ouvrir 50. Ils ne sont libérés que si chacun trouve son propre numéro.
prisoners-predict = Ils peuvent convenir d’un plan, mais personne n’échange rien. Avec le meilleur plan, quelles sont leurs chances ?
prisoners-next-to-none = Presque 0
prisoners-one-percent = Environ 1 sur 100
prisoners-a-third = Presque 1 sur 3
prisoners-rooms = Deux salles reçoivent le même mélange. Les devineurs ouvrent des tiroirs au hasard. Les suiveurs partent de leur propre numéro et suivent les flèches.
prisoners-hunting = Chaque point est un prisonnier, et tous cherchent en même temps. Un tiroir s’allume quand le numéro qu’il contient a été trouvé par son propriétaire.
prisoners-lucky = { $guessers } devineurs ont trouvé leur numéro, mais un seul échec fait perdre tout le monde. Les 100 suiveurs ont trouvé le leur, par groupes entiers.
prisoners-why = Chaque groupe est un anneau : tous y finissent ensemble, après un nombre de tiroirs égal à sa longueur. Ici, le plus long fait { $longest }, donc 50 suffisent.
prisoners-again = Ce mélange était favorable. En voici un qui ne l’est pas.
prisoners-unlucky = Dans ce deuxième mélange, { $guessers } devineurs ont trouvé leur numéro. Mais il y a un anneau de { $longest }, donc { $longest } suiveurs échouent ensemble.
prisoners-many = Maintenant { $shuffles } mélanges, pris comme ils viennent. Chacun fait monter la barre du nombre de prisonniers qui ont trouvé leur numéro.
prisoners-together = Dans les deux salles, la moitié réussissent en moyenne. Les devineurs en restent toujours proches. Chez les suiveurs, soit les 100 réussissent, soit moins de la moitié ; ils sont libérés avec une probabilité de { $chance }.
prisoners-guard = Voici les anneaux du mélange défavorable. Supposons qu’un gardien bienveillant regarde d’abord dans tous les tiroirs, et puisse faire un échange. Quelles sont alors leurs chances ?
prisoners-a-half = 1 sur 2
prisoners-two-thirds = Environ 2 sur 3
prisoners-certain = C’est sûr
prisoners-guard-why = C’est notre règle : (1 + 1) × 50 = 100.
prisoners-moral = Les prisonniers et le tour de cartes sont une seule et même énigme. Ensuite : d’où viennent leurs 31 %.
prisoners-prisoners = prisonniers
prisoners-drawers = tiroirs
prisoners-openings = essais chacun
prisoners-guessers = Devineurs
prisoners-followers = Suiveurs
prisoners-found = ont trouvé
prisoners-free = Tous libres
prisoners-lost = Tous perdent
prisoners-opened = Essai { $openings } sur { $most }
prisoners-axis = Combien ont trouvé leur numéro, sur { $shuffles ->
        [one] { $shuffles } mélange
       *[other] { $shuffles } mélanges
    }
prisoners-times-free = { $times ->
        [one] fois tous libres
       *[other] fois tous libres
    }
prisoners-losses = Quand ils ont perdu, de { $fewest } à { $most } d’entre eux ont trouvé leur numéro.
prisoners-rings = Les longueurs des anneaux
prisoners-too-long = trop long

fewer-title = Trop peu d’échanges
fewer-try = Un échange peut-il ajouter plus d’un anneau ? Essaie celui que tu veux.
fewer-one-more = Un échange ne déplace que deux flèches. Il coupe un anneau en deux, ou en réunit deux en un : il n’ajoute donc jamais plus d’un anneau.
fewer-pieces = Un complice plus malin ferait-il moins d’échanges ? Avec quatre essais, combien d’anneaux ces 13 cartes doivent-elles former, au minimum ?
fewer-pieces-why = Trois anneaux de 4 ne contiennent que 12 cartes.
fewer-join = Réunir d’abord des anneaux économise-t-il un échange ? Échange deux cartes d’anneaux différents.
fewer-join-why = Ces deux anneaux demandaient un échange chacun, et un anneau de 10 en demande toujours deux.
fewer-moral = Compter les coupes donne donc le plus petit nombre d’échanges, tant que la recherche suit les flèches.

chance-how-many = Les prisonniers perdent quand un anneau dépasse 50. Combien de tels anneaux peut-il y avoir avec 100 cartes ?
chance-only-one = Pour deux, il faudrait 102 cartes. Les façons de perdre sont donc incompatibles, et on peut additionner les probabilités d’un anneau de 51, de 52, et ainsi de suite jusqu’à 100.
chance-whole = Commençons par le plus long. Quelle est la probabilité qu’un mélange forme un seul anneau de 100 ?
chance-one-in = 1 sur { $count }
chance-whole-why = Suis les flèches depuis une carte : à chaque pas, l’anneau reste ouvert avec une probabilité de 99/100, puis 98/99, et ainsi de suite jusqu’à 1/2. Multiplie-les, et presque tout se simplifie.
chance-sixty = Et la probabilité d’un anneau d’exactement 60 ?
chance-sixty-why = Il y a 100! / (60! × 40!) façons de choisir ses cartes, 59! de les relier en anneau, et 40! de mélanger le reste. Cela fait 100! / 60, sur 100! mélanges.
chance-sum = Il en va de même pour toute longueur au-delà de 50. Ils perdent donc avec une probabilité de 1/51 + 1/52 + … + 1/100 = { $lost }, et gagnent le reste du temps, soit { $won }.

practice-title = Exercices
practice-number = Question { $number } sur { $count }.
practice-flips = Combien d’essais faut-il pour trouver la carte { $card } ? Pars de la position qui porte son numéro, et suis les cartes.
practice-flips-why = La recherche part de la position { $start }, sur un anneau de { $length }, et rencontre la carte { $card } en dernier. Cela prend { $length } essais.
practice-need = Avec { $flips } essais, combien d’échanges faut-il au minimum pour pouvoir trouver chaque carte ?
practice-need-why = Divise la longueur de chaque anneau par { $flips }, arrondis à l’entier supérieur, retire 1, et additionne.
practice-cut = Choisis deux cartes à échanger, pour qu’aucun anneau ne dépasse { $flips }.
practice-cut-why = Il faut couper le long anneau en deux moitiés, avec deux positions à { $flips } pas l’une de l’autre, comme { $a } et { $b }.
practice-least-flips = Avec { $cards } cartes et { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }, quel est le plus petit nombre d’essais qui marche pour tous les mélanges ?
practice-least-flips-why = ({ $swaps } + 1) × { $flips } = { $reach }, ce qui est supérieur ou égal à { $cards }. Avec un essai de moins, on n’aurait que { $short }.
practice-least-swaps = Avec { $cards } cartes et { $flips } essais, quel est le plus petit nombre d’échanges qui marche pour tous les mélanges ?
practice-least-swaps-why = ({ $swaps } + 1) × { $flips } = { $reach }, ce qui est supérieur ou égal à { $cards }. Avec un échange de moins, on n’aurait que { $short }.
practice-score = Tu as { $right } sur { $count }.
practice-end = La leçon est finie. Essaie d’autres questions, ou défie l’ordinateur dans l’onglet Jouer.
practice-again = Autres questions

signal-title = Un échange comme message
signal-can-it = Un échange et 20 essais ne respectent pas la règle, et cet anneau de 47 demande deux échanges. Couper fait gagner { $chance } des mélanges. Cet unique échange pourrait-il faire mieux que couper ?
signal-can-no = Non, mieux vaut couper
signal-can-yes = Oui, bien mieux
signal-idea = Les anneaux venaient de notre choix : chaque carte pointe vers son propre numéro. Si les cartes pointent ailleurs, le même paquet a d’autres anneaux.
signal-codebook = Les { $header } premières cartes deviennent donc un en-tête, que les deux joueurs peuvent lire. Selon une recette convenue, il désigne un répertoire : une liste mélangée qui dit où pointe chacune des autres cartes. Une fois l’en-tête lu, il reste { $reach } essais pour un anneau.
signal-try = Échange une carte de l’en-tête avec n’importe quelle autre, et observe les anneaux.
signal-retry = L’en-tête n’a pas changé. Prends une des cartes marquées au début de la rangée.
signal-many = Ton en-tête n’est peut-être pas meilleur, mais chacun est un nouveau lancer de dés, et un seul échange peut en former environ 200.
signal-search = Le complice essaie mentalement un en-tête après l’autre, et fait l’échange qui ne laisse aucun anneau trop long.
signal-moral = Rien n’est garanti, mais un mélange qui résiste à tous les en-têtes est très rare. L’onglet Probas le mesure, et la Table propose cette méthode partout où elle aide.

## The signal solver

solver-cycle = Classique
solver-signal = Signal
solver-offer = Avec ces réglages, la méthode « { $solver } » gagne plus de paquets.
signal-improvement = L’en-tête et une clé convenue ({ $key }) servent de graine à un mélange que les deux joueurs peuvent refaire : le répertoire.
badge-over = plus de { $chance }
badge-about = environ { $chance }
badge-better = Cette méthode n’a pas de chiffre exact. Elle gagne plus de paquets que la méthode classique ({ $chance }), et l’onglet Probas mesure combien.
header = En-tête
slot-in-header = { $slot }, dans l’en-tête
codebook = Répertoire
codebook-how = Carte → position vers laquelle elle pointe
codebook-unread = Il dépend de l’en-tête. Retourne { $header ->
        [one] la première carte
       *[other] les { $header } premières cartes
    } pour le lire.
signal-deal = { $header ->
        [one] La première carte forme
       *[other] Les { $header } premières cartes forment
    } l’en-tête. Le lire laisse { $reach } des { $flips } essais pour un anneau.
signal-dealt-well = Une donne favorable : le premier en-tête essayé ne demande { $need ->
        [0] aucune coupe
        [one] qu’une coupe
       *[other] que { $need } coupes
    }, donc on le garde.
signal-dealt-badly = Il faudrait { $need } échanges pour couper les anneaux de cet en-tête, alors l’ordinateur en cherche un meilleur.
signal-swap = Échanger les positions { $a } et { $b } change l’en-tête, donc le répertoire et tous les anneaux.
signal-to-come = L’en-tête que veut l’ordinateur demande encore { $to_come ->
        [one] { $to_come } échange
       *[other] { $to_come } échanges
    }.
signal-works = L’ordinateur a essayé { $tried } en-têtes, et voici le premier qui marche : { $need ->
        [0] aucun anneau ne dépasse { $reach }
        [one] { $need } échange peut ramener ses anneaux à { $reach } ou moins
       *[other] { $need } échanges peuvent ramener ses anneaux à { $reach } ou moins
    }.
signal-best-seen = L’ordinateur a essayé { $tried } en-têtes. Aucun ne sauve toutes les cibles, et celui-ci en sauve le plus.
signal-out-of-reach = Aucun des en-têtes essayés par l’ordinateur ne sauve toutes les cibles : { $lost } cartes restent hors de portée.
signal-no-promise = Avec si peu d’échanges et d’essais, cette méthode ne peut pas garantir toutes les cartes.
signal-read-header = Lis d’abord l’en-tête, { $header ->
        [one] la carte
       *[other] les { $header } cartes
    } de gauche. Va ensuite là où son répertoire envoie la cible, puis chaque carte trouvée.
signal-flip-header = La position { $position } de l’en-tête contient la carte { $card }.
signal-unread = Il reste { $unread ->
        [one] { $unread } carte
       *[other] { $unread } cartes
    } de l’en-tête à lire.
signal-look-up = Le répertoire envoie la carte { $card } à la position { $position }.
signal-why-header = Elle est dans l’en-tête, qu’on lit en premier.
signal-why-short = L’en-tête prend { $header ->
        [one] { $header } essai
       *[other] { $header } essais
    }, et le tour de son anneau { $length } de plus.
signal-why-long = L’en-tête prend { $header ->
        [one] { $header } essai
       *[other] { $header } essais
    }, ce qui en laisse { $reach } pour un anneau de { $length }.
signal-code-choose-header = former par échanges un en-tête aux anneaux courts
signal-code-while-long = tant qu’un anneau dépasse T − { $header } et qu’il reste un échange :
signal-code-swap = échanger deux de ses cartes, pour en détacher au plus T − { $header }
signal-code-read-header = retourner l’en-tête, pour obtenir le répertoire
signal-code-first-flip = carte ← retourner(répertoire[cible])
signal-code-next-flip = carte ← retourner(répertoire[carte])
measured-column = Avec un échange comme message, mesuré
measured-note = Les carrés montrent une méthode plus maligne, où un échange porte un message (voir Leçon). Chacun est mesuré sur { $decks } paquets. Là où il n’y en a pas, elle ne fait pas mieux que couper.
measured-too-many = Un échange peut aussi porter un message (voir Leçon), mais ce n’est mesuré ici que jusqu’à { $most } cartes.

## The Odds

odds-title = Qu’apportent échanges et essais ?
odds-plainly = Avec { $swaps ->
        [0] aucun échange
        [one] un échange
       *[other] { $swaps } échanges
    } et { $flips ->
        [one] un essai
       *[other] { $flips } essais
    }, le tour réussit pour chaque carte dans { $chance } des mélanges de { $cards } cartes.
odds-picture = L’image montre 100 mélanges. Dans ceux qui sont pleins, les échanges peuvent raccourcir assez chaque anneau.
axis-swaps = Échanges, S
axis-flips = Essais, T
axis-longest = Cartes du plus long anneau
axis-decks = Paquets distribués
axis-decks-share = Part des paquets
one-target = Une cible trouvée
one-target-why = Tu nommes une carte. À quelle fréquence est-elle trouvée ?
every-target = Toute cible trouvable
every-target-why = Dans combien de paquets trouverait-on la carte nommée, quelle qu’elle soit ?
map-title = Peut-on gagner tous les paquets de { $cards } cartes ?
map-why = Choisis une case. Les axes sont étirés là où les probabilités changent.
map-how = Grille des échanges et des essais. Les touches fléchées choisissent une case.
map-rule = (S + 1) × T ≥ { $cards }
map-tip = S = { $swaps }, T = { $flips } : { $chance }
map-corner = S \ T
map-listed = Les cases autour de celle qui est choisie. Le CSV les contient toutes.
legend-shades = L’ordi gagne au moins
region-guaranteed = Garanti
region-open = Question ouverte
region-impossible = Impossible pour tous
region-open-why = L’ordinateur gagne { $solvers } des paquets. Une stratégie plus fine les gagnerait peut-être tous : nous n’en connaissons aucune, mais le plafond commun à toutes les stratégies ne l’exclut pas.
region-impossible-why = Aucune stratégie ne peut gagner tous les paquets : leur plafond à toutes est de { $ceiling }. L’ordinateur en gagne { $solvers }.
region-impossible-reached = Aucune stratégie ne peut gagner tous les paquets, ni même en gagner plus que l’ordinateur : son taux de { $solvers } est leur plafond à toutes.
ceiling = Pourquoi un plafond ?
ceiling-why = Sans échange, aucune façon de retourner les cartes ne gagne plus de paquets que suivre les flèches. Les échanges n’aident qu’en transformant un paquet en l’un de ces paquets gagnants, et seul un nombre limité de paquets se trouvent à S échanges ou moins de chacun. Multiplie ces deux nombres : si le produit est inférieur au nombre total de paquets, au moins un paquet est perdu.
close-up = Les cases voisines
close-up-tiny = < 0,1 %
open-on-table = Ouvrir sur la Table
open-typical = Un paquet typique
open-winning = Un qu’il gagne
open-too-many = La Table montre au plus { $most } cartes : ces paquets ne peuvent pas y être ouverts.
open-defeating = Un qu’il perd
curve-title = Plus d’essais, { $swaps ->
        [0] sans échange
        [one] avec { $swaps } échange
       *[other] avec { $swaps } échanges
    }
curve-why = C’est certain à partir de T = { $sure }.{ $swaps ->
        [0] { "" }
       *[other] { " " }La courbe en pointillé est sans échange.
    }
longest-title = Combien mesure le plus long anneau ?
longest-why = Les paquets à gauche du trait ne demandent aucun échange. Leur part : { $chance }.
mark-flips = T = { $flips }
mark-exact = exact : { $chance }
numbers = Données du graphique
numbers-download = Export CSV
experiment-title = Combien de paquets l’ordinateur gagne-t-il ?
experiment-why = L’ordinateur coupe les anneaux et les suit. Il ne gagne un paquet que s’il peut y trouver chaque carte. La même graine redonne les mêmes paquets.
headline-exact = Proba exacte
headline-counted = Gagnés dans l’expérience
experiment-decks = Paquets
experiment-seed = Graine
experiment-baselines = Comparer au hasard
experiment-start = Lancer
experiment-again = Autres paquets
experiment-resume = Reprendre
experiment-stop = Arrêter
experiment-running = En cours.
experiment-paused = En pause.
experiment-stopped = Arrêté.
experiment-finished = Terminé.
experiment-stale = Ces résultats valent pour les réglages précédents. Relance pour avoir les nouveaux.
experiment-decks-won = { $won } sur { $decks } paquets
experiment-dealt = { $dealt } sur { $decks } paquets : { $settings } · graine { $seed }
convergence-why = La courbe qui oscille est la fréquence observée jusqu’ici, et la droite horizontale la probabilité exacte. La bande est l’intervalle à 95 % : 19 fois sur 20, il contient la probabilité exacte.
interval-title = Intervalle à 95 %
brief-thousands = { $count }k
brief-millions = { $count }M
methods = Façon de jouer
methods-moral = Sans échange, suivre les flèches ne trouve pas une cible plus souvent que retourner au hasard. Ce qui change, c’est que les recherches d’un paquet réussissent ou échouent ensemble. Sous chaque chiffre figure son intervalle à 95 %.

## Code, and the judge

code-title = Programme les deux joueurs
code-statement = Les cartes 0 à 51 sont alignées dans un ordre quelconque. Le premier joueur les voit, et peut échanger S paires. Puis elles sont mises face cachée. Le second ne connaît que S, T et une carte cible, et a T essais pour la trouver.
code-first-task = Il reçoit sa propre copie des cartes, et peut appeler doSwap(i, j) jusqu’à S fois.
code-second-task = Il peut appeler jusqu’à T fois guess(position), et obtient la carte qui s’y trouve. Retourner la cible fait gagner, et arrête aussitôt le programme. Les joueurs ne partagent aucune variable.
code-editor-unused = Cet éditeur ne sert pas, car l’autre contient aussi { $player }.
code-drop = Tu peux aussi déposer un fichier .py ou .js sur la page. Un seul fichier peut contenir les deux joueurs.
code-kept = Ton code est gardé dans ce navigateur.
code-keys = Tab indente ; appuie d’abord sur Échap pour sortir avec Tab.
code-judge = Évaluer
code-idle = « Lancer » joue ce seul paquet, coup par coup. « Évaluer » essaie environ 3 000 paquets de 52 cartes, pour les cinq objectifs.
code-needs-full-deck = Ton code contient le nombre { $number }, donc « Lancer » joue avec 52 cartes au lieu du petit paquet.
code-choose-failure = Choisis un objectif manqué pour parcourir son paquet pas à pas.
code-other-size = Ce paquet a { $cards } cartes, mais le problème en a toujours 52, et ton code contient le nombre { $number }. Il est donc peut-être juste.
code-running = Exécution…
code-judging = Évaluation…
code-loading = Chargement de quoi exécuter ton code…
code-run = Lancer
code-language = Langage
code-rules = { $cards } cartes, S = { $swaps }, T = { $flips }
code-deck = Le paquet que joue « Lancer »
code-small-deck = Petit paquet de l’objectif
code-full-deck = Paquet de 52 de l’objectif
code-goal-deck = Paquet de l’objectif
code-hardest-target = Chercher la plus dure
code-won = Tes joueurs ont trouvé la carte { $card } en { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }. Parcours la partie pas à pas, ou fais évaluer tous les paquets.
code-solved = Tes joueurs trouvent n’importe quelle carte dès que (S + 1) · T ≥ 52.
code-not-repeated = Le code a joué autrement quand cette partie a été rejouée, donc aucune ligne n’est surlignée.
code-memory = Il a utilisé trop de mémoire. Cherche une liste qui grandit sans fin.
code-no-flips = guessCard n’a jamais appelé guess, seul moyen de retourner une carte.
code-endless = Cherche une boucle qui ne finit jamais.
code-endless-on-line = La boucle de la ligne { $line } n’était pas finie.
code-no-input = Il n’y a pas d’entrée à lire : le problème passe tout en arguments.
code-nothing-shared = Les joueurs tournent séparément : aucun ne peut utiliser les variables ou les fonctions de l’autre.
code-stale-copy = Les échanges correspondent aux cartes telles qu’elles ont été distribuées. doSwap ne modifie pas ta liste, donc fais-y l’échange aussi.
code-endless-recursion = Cherche une fonction qui s’appelle elle-même sans fin.
code-first-flips = Seul guessCard peut appeler guess. swapCards a toutes les cartes dans sa liste.
code-second-swaps = Seul swapCards peut appeler doSwap.
code-output = Affichage
code-variables = Variables de { $function }
code-variables-after = Variables de { $function }, après la ligne { $line }
code-previous-line = Ligne avant
code-next-line = Ligne après
code-changed = (modifiée)
code-more-items = et { $count } de plus
code-too-many-lines = Tant de lignes ont été exécutées que la suite avance coup par coup.
code-file-opened = { $file } est maintenant dans l’éditeur.
code-file-undo = Récupérer mon code
code-file-other-language = Cette page exécute les fichiers .py et .js. Pour C, C++ et Java, utilise la commande card-trick judge.
code-file-not-text = Ce n’est pas du texte UTF-8. Enregistre-le en UTF-8.
code-file-empty = Il est vide.
odd-invisible = La ligne { $line } contient un caractère invisible, { $code }. Efface-le à l’endroit marqué.
odd-look-alike = La ligne { $line } contient { $kind }, { $character } ({ $code }). Tape { $meant } à sa place.
odd-curly-quote = un guillemet typographique
odd-dash = un tiret typographique
odd-full-width = un caractère pleine chasse
odd-foreign-letter = une lettre cyrillique ou grecque
odd-sign = un signe trompeur
code-first-line = Premier joueur, ligne { $line } :
code-second-line = Second joueur, ligne { $line } :
code-syntax-error = Le code cesse d’avoir un sens ici, ou juste avant.
code-see-starter = Voir le code initial
code-see-solution = Voir la solution
code-solution-later = La solution sera proposée ici quand tu auras fait évaluer ton propre code.
code-starter-note = Voici le code initial. Tu peux le lancer et en copier des passages.
code-solution-note = Voici la solution. Tu peux la lancer et en copier des passages.
code-back = Retour à ton code
code-licences = Licences de l’éditeur et de Python
code-editor-not-loaded = L’éditeur n’a pas pu être téléchargé : une simple zone de texte le remplace.
code-python-not-loaded = Python n’a pas pu être téléchargé.
code-python-not-built = Cette page a été compilée sans Python. Pour l’avoir, installe Node.js 20 ou plus récent, et recompile la page.
code-use-javascript = Passer à JavaScript
flaw-first = Le code du premier joueur ne peut pas être exécuté.
flaw-second = Le code du second joueur ne peut pas être exécuté.
flaw-no-player = Il doit définir une fonction nommée { $player }.
flaw-wrong-editor = Son éditeur contient { $other }, mais il doit définir { $player }. Déplace { $other } dans l’autre éditeur, ou mets les deux fonctions dans le même.
flaw-own-move = Il définit sa propre fonction { $name }, qui masque celle du juge. Supprime la tienne.
flaw-test-call = Il fait lui-même un appel avant le début de la partie, comme le ferait un test. Supprime cet appel : « Lancer » et « Évaluer » appellent les joueurs pour toi.
flaw-test-call-on-line = La ligne { $line } fait un appel avant le début de la partie, comme le ferait un test. Supprime cet appel : « Lancer » et « Évaluer » appellent les joueurs pour toi.
flaw-no-interpreter = Python n’a pas pu démarrer dans ce navigateur, donc ton code n’a pas été exécuté. Recharge la page, ou utilise JavaScript.
flaw-interpreter-stopped = Python a abandonné dans ce navigateur, sans doute à cause d’une récursion très profonde : il n’y a donc pas de verdict. La commande card-trick judge va plus loin. Le navigateur a dit : { $detail }
flaw-generator = { $player } doit être une fonction ordinaire. Celle-ci est un générateur ou une coroutine : l’appeler n’exécute aucune de ses lignes.
flaw-sandbox-lost = Le navigateur l’a arrêté, sans doute parce qu’il utilisait trop de mémoire.
goals = Objectifs
goal-number = Objectif { $number }
goal-hint = Indice
goal-detour = Les objectifs précédents peuvent échouer entre-temps. Le dernier les regagne tous.
goal-sort = Avec un échange par carte, trouve n’importe quelle carte en un essai. Le code initial le fait déjà : lance-le, parcours-le pas à pas, puis fais-le évaluer.
goal-sort-hint = Les joueurs ne partagent aucune variable : ils peuvent seulement convenir d’un plan. Ici, le premier met chaque carte à la position qui porte son numéro, et le second y regarde.
goal-sum = Il y a maintenant trop peu d’échanges pour trier le paquet, mais chaque échange en moins te donne un essai. Trouve n’importe quelle carte.
goal-sum-hint = Les S échanges du code initial mettent à leur place les cartes strictement inférieures à S. Toute autre carte est dans l’une des T dernières positions, et tu peux toutes les retourner.
goal-roomy = Treize échanges laissent 39 cartes non triées, et tu n’as que 27 essais. Chercher à l’aveugle ne suffit pas : laisse chaque carte te dire où regarder ensuite.
goal-roomy-hint = Retourne la position qui porte le numéro de la cible, puis celle qui porte le numéro de la carte trouvée, et ainsi de suite. Tu fais le tour d’un anneau, dont la dernière carte est la cible. Échanger deux positions d’un anneau le coupe en deux : coupe donc tout anneau qui dépasse T.
goal-one-swap = Un seul échange doit suffire pour 26 essais. Choisis-le bien.
goal-one-swap-hint = Un anneau au plus peut dépasser 26. Liste ses positions dans l’ordre. Si tu en échanges deux à k pas l’une de l’autre, l’un des morceaux a k cartes.
goal-tight = Aucun échange de trop : 3 échanges pour 13 essais, 12 pour 4, et tous les autres couples où l’on peut gagner.
goal-tight-hint = Couper en deux moitiés gaspille des échanges. Fais en sorte que chaque échange détache un anneau d’exactement T cartes, jusqu’à ce que le reste soit lui aussi assez court. Parcours le petit paquet pas à pas, et compte les cartes de chaque morceau.
group-pair = S = { $swaps }, T = { $flips }
group-sum = S + T = 52
group-tight = Au plus juste
judged-group = Groupe
judged-verdict = Verdict
judged-all = { $decks } paquets
judged-failed-on = au paquet { $deck } sur { $decks }
judged-summary = Groupes réussis : { $passed } sur { $groups }.
judged-accepted = Accepté
judged-swaps = Trop d’échanges
judged-flips = Trop d’essais
judged-range = Position hors limites
judged-crash = Plantage
judged-time = Temps dépassé
judged-memory = Trop de mémoire
fault-first = L’erreur vient du premier joueur.
fault-second = L’erreur vient du second joueur.
fault-either = L’erreur peut venir de l’un ou l’autre joueur.
fault-neither = Aucun des deux joueurs n’est en faute.
cause-too-few-swaps = Ramener les anneaux de ce paquet à T = { $flips } demande { $needed ->
        [one] un échange
       *[other] { $needed } échanges
    }, mais S = { $swaps }. Le problème en permet toujours assez.
cause-crash = Il s’est arrêté avec : { $detail }
cause-crash-on-line = Il s’est arrêté à la ligne { $line }, avec : { $detail }
cause-repeated-swap = Le même échange a été fait deux fois de suite : rappelle-toi que doSwap ne modifie pas ta copie des cartes.
cause-time = Il tournait encore à la fin du temps imparti.
cause-memory = Il a demandé plus de 512 Mo.
cause-cycle = Chaque essai est allé là où pointait la carte précédente, mais l’anneau qui passe par { $position } a encore { $length } cartes, plus que T = { $flips }.
cause-stopped = Il s’est terminé après { $used ->
        [one] { $used } essai
       *[other] { $used } essais
    }. En suivant les flèches, il aurait atteint la carte { $card } avec { $short_by } de plus.
cause-strayed = Les échanges n’ont laissé aucun anneau trop long : suivre les flèches aurait donc trouvé la carte { $card }. Mais l’essai { $flip } est allé à la position { $went }, au lieu de { $wanted }.
cause-other = La cible { $card } était à la position { $position }, qui n’a pas été retournée à temps. L’évaluateur ne sait pas quelle méthode suivent les joueurs : vérifie qu’ils s’accordent sur l’endroit où regarder.
cause-own-position = La cible { $card } était à sa propre position, { $position }, qui n’a pas été retournée à temps.
cause-unsearched = Les échanges ont trié { $sorted } des cartes, à un bout de la rangée. Il en reste { $rest } à examiner, et T = { $flips } suffit pour toutes les essayer. La cible { $card } en faisait partie, à la position { $position }, qui n’a pas été retournée à temps.
cause-too-few-sorted = La cible { $card } était à la position { $position }, qui n’a pas été retournée à temps. Avec S = { $swaps }, les échanges peuvent trier autant de cartes à un bout de la rangée, et n’en laisser que T = { $flips } à examiner. Ces échanges en ont trié { $sorted }.

## The board

row = La rangée de { $cards } cartes
slot-face-up = Position { $place }, carte { $card }
slot-traced = Position { $place }, carte { $card }, numéro { $order } sur le tracé du crayon
slot-taken = { $slot }, prise
slot-out-of-play = { $slot }, hors jeu
slot-takes = { $slot }, rapporte { $taken }
pick-partner = Choisis l’autre carte de l’échange
cut-preview = Cela le coupe en { $one } et { $other }
cut-preview-take = { $taken ->
        [0] Le coupe en { $one } et { $other }, sans rien prendre
       *[other] Le coupe en { $one } et { $other }, et prend { $taken }
    }
traced-length = Cet anneau a { $length ->
        [one] { $length } carte
       *[other] { $length } cartes
    }
jump-to-row = Rangée
jump-to-rings = Anneaux
slot-face-down = Position { $place }, face cachée
name-number = { $card }
name-clubs = { $rank } de trèfle
name-diamonds = { $rank } de carreau
name-hearts = { $rank } de cœur
name-spades = { $rank } de pique
# As printed in the corner of a playing card: one letter.
rank-ace = A
rank-jack = V
rank-queen = D
rank-king = R
ring-cards = cartes
ring-too-long = trop long
rings-described = Anneaux de longueurs : { $lengths }. { $long ->
        [0] Aucun ne dépasse
        [one] Un seul dépasse
       *[other] { $long } d’entre eux dépassent
    } { $limit }.
ring-listed = Un anneau de { $length } : positions { $positions }.
ring-listed-long = Un anneau de { $length }, trop long : positions { $positions }.
score-target = Cible
score-swaps = Échanges restants
score-flips = Essais restants
score-of = sur { $allowed }
outcome-won = Trouvée
outcome-not-found = Manquée
outcome-foul = Faute

## The transport

play = Lecture
pause = Pause
to-start = Aller au début
to-end = Aller à la fin
step-back = Reculer
step-forward = Avancer
timeline = Déroulement
timeline-at = Étape { $step } sur { $last } : { $phase }
speed = Vitesse
speed-factor = { $factor }×
speed-described = Vitesse : { $factor }×
phases = Phases
phase-deal = Donne
phase-swaps = Échanges
phase-turn-over = Cacher
phase-target = Cible
phase-flips = Essais
phase-verdict = Verdict

## Narration: the deal

deal-replay = Ceci rejoue la partie d’un programme.
deal-plain = { $cards } cartes sont alignées, face visible.
deal-task = { $swaps ->
        [0] Le premier joueur ne peut en échanger aucune.
        [one] Le premier joueur peut faire { $swaps } échange.
       *[other] Le premier joueur peut faire { $swaps } échanges.
    } Puis les cartes sont mises face cachée, et un second joueur doit trouver celle qu’on lui nomme, en { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }.
deal-rings = La position { $position } contient la carte { $card }, donc elle pointe vers la position { $next }. Ces flèches se referment en { $cycles ->
        [one] { $cycles } anneau
       *[other] { $cycles } anneaux
    }.
deal-all-short = On a droit à { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }, et aucun anneau n’a plus de cartes que cela : aucun échange n’est nécessaire.
deal-can-cut = Avec seulement { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }, { $long ->
        [one] un anneau est trop long pour en faire le tour : le couper
       *[other] { $long } d’entre eux sont trop longs pour en faire le tour : les couper
    } demande { $need ->
        [one] { $need } échange
       *[other] { $need } échanges
    }.
deal-cannot-cut = Couper { $long ->
        [one] l’anneau trop long
       *[other] les { $long } anneaux trop longs
    } en morceaux de { $flips } ou moins demanderait { $need ->
        [one] { $need } échange
       *[other] { $need } échanges
    }, mais { $swaps ->
        [0] aucun n’est permis
        [one] un seul est permis
       *[other] seuls { $swaps } sont permis
    }.

## Narration: the swaps

swap-plain = Échange { $count } : les cartes des positions { $a } et { $b } changent de place.
swap-itself = Échanger la position { $a } avec elle-même ne change rien, mais coûte quand même un échange.
swap-even-cut = { $pieces ->
        [2] Cet anneau a { $length } cartes, plus de { $flips }. Échanger les positions { $a } et { $b } le coupe en { $piece } et { $rest }.
       *[other] Cet anneau a { $length } cartes : il faut le couper en { $pieces } morceaux d’au plus { $flips }. Échanger les positions { $a } et { $b } en détache { $piece }, et il en reste { $rest }.
    }
swap-rescue = Il y a trop peu d’échanges pour découper tout cet anneau de { $length }. Échanger les positions { $a } et { $b } détache un anneau de { $piece }, le plus long qu’une recherche puisse parcourir.
swap-split = Les positions { $a } et { $b } étaient dans un même anneau, donc l’échange le coupe en { $one } et { $other }.
swap-joined = Les positions { $a } et { $b } étaient dans deux anneaux différents, donc l’échange réunit leurs { $one } et { $other } cartes en un anneau de { $sum }.
concealed-deal = Le premier joueur regarde les cartes. C’est toi qui cherches : pour toi, elles sont donc face cachée.
concealed-swap = Le premier joueur fait l’échange { $count }, que tu ne vois pas.
prompt-swap = Choisis deux cartes pour les échanger, ou fais glisser l’une sur l’autre.
prompt-cut = Coupe { $long ->
        [one] l’anneau qui dépasse
       *[other] les { $long } anneaux qui dépassent
    } { $flips } : choisis deux cartes, ou glisse le doigt en travers d’un anneau.
prompt-all-short = Aucun anneau ne dépasse { $flips } : tu peux mettre les cartes face cachée.
prompt-no-swaps = Tu n’as plus d’échange.

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] Sans aucun échange, les cartes sont mises face cachée.
       *[other] Les cartes sont mises face cachée, chacune à sa place.
    }
turn-over-unseen = Le premier joueur s’en va, et le second ôte son bandeau.
turn-over-all-short = Aucun anneau ne dépasse { $flips } : on peut donc trouver n’importe quelle carte demandée.
turn-over-best-effort = Avec si peu d’échanges, on peut maintenant trouver { $saved } des cartes, le maximum pour cette stratégie ; les { $lost } autres restent hors de portée.
turn-over-some-long = Il reste { $lost } cartes dans des anneaux de plus de { $flips }, où une recherche manque d’essais.
target = La cible est { $card }.
target-plain = Le second joueur a { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    } pour la trouver.
target-hunter = Tu as { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    } pour la trouver : choisis une carte à retourner.
target-plan = Où qu’elle soit, elle pointe vers la position { $position }. Pars donc de là et suis les flèches : elles y mènent forcément.

## Narration: the flips

flip-plain = Essai { $count } : la position { $position } contient la carte { $card }.
flip-start = On part de la position { $position }, qui correspond à la cible. Elle contient la carte { $card }.
flip-follow = La carte en { $from } pointait vers la position { $position }, qui contient la carte { $card }.
flip-next = On passe donc à la position { $next }.
flip-miss = { $left ->
        [0] Ce n’est pas la cible, et c’était le dernier essai.
        [one] Ce n’est pas la cible ; il reste { $left } essai.
       *[other] Ce n’est pas la cible ; il reste { $left } essais.
    }
flip-is-target = C’est la cible !
flip-closes-cycle = C’est la cible : elle pointe vers le départ, et referme l’anneau.

## Narration: the verdict

verdict-won = La carte { $card } est apparue à l’essai { $used }, sur { $flips } permis.
verdict-out-of-flips = { $flips ->
        [one] L’unique essai est utilisé
        [2] Les deux essais sont utilisés
       *[other] Les { $flips } essais sont utilisés
    }, et la carte { $card } était à la position { $position }.
verdict-stopped = La recherche a été abandonnée alors qu’il restait { $left ->
        [one] { $left } essai
       *[other] { $left } essais
    }, et la carte { $card } était à la position { $position }.
verdict-program-ended = Les coups du programme s’arrêtent ici : il a terminé, planté ou atteint une limite. La carte { $card } était à la position { $position }.
verdict-foul = Une règle a été enfreinte : { $cause }.
why-no-luck = Ce n’était pas de la chance : cela marche pour toute carte, dans tout mélange.
why-solver-needs = Il faut { $length ->
        [one] { $length } essai
       *[other] { $length } essais
    } à l’ordinateur pour cette carte, et il ne devine pas.
why-guessing-fails = Deviner ne marche que { $flips } fois sur { $cards }. L’ordinateur trouve cette carte en { $length ->
        [one] { $length } essai
       *[other] { $length } essais
    }.
why-swaps-fell-short = Pour que l’ordinateur trouve toutes les cartes, ce paquet demande { $need ->
        [one] { $need } échange bien choisi
       *[other] { $need } échanges bien choisis
    }.
why-walked-round = Son anneau a { $length ->
        [one] { $length } carte
       *[other] { $length } cartes
    }, et faire le tour d’un anneau prend un essai par carte.
why-lucky = Suivre les flèches depuis la position { $start } prend { $length ->
        [one] { $length } essai
       *[other] { $length } essais
    }.
why-strayed = En suivant les flèches depuis la position { $start }, on l’aurait trouvée en { $length ->
        [one] { $length } essai
       *[other] { $length } essais
    }.
why-too-long = Son anneau a { $length } cartes et la cible vient en dernier : les flèches ne peuvent pas l’atteindre en { $flips ->
        [one] { $flips } essai
       *[other] { $flips } essais
    }.

## Causes: they stand alone, or after a colon

foul-swap-limit = échanger les positions { $a } et { $b } était un échange de trop
foul-flip-limit = retourner la position { $position } était un essai de trop
foul-invalid-swap = l’échange de { $a } et { $b } sort de la rangée
foul-invalid-flip = il n’y a pas de position { $position } à retourner
foul-late-swap = les positions { $a } et { $b } ont été échangées alors que les cartes étaient déjà face cachée
foul-early-flip = la position { $position } a été retournée avant que les cartes soient face cachée
foul-second-turn-over = les cartes ont été mises face cachée une seconde fois
foul-early-stop = la recherche a été abandonnée avant que les cartes soient face cachée
deck-size = { $cards ->
        [0] il faut au moins 2 cartes, et non 0
        [1] il faut au moins 2 cartes, et non 1
       *[other] il faut au plus { $most } cartes, et non { $cards }
    }
deck-out-of-range = la valeur { $value } à la position { $position } est hors limites, car { $cards } cartes vont de { $lowest } à { $highest } ; il manque { $missing }
deck-repeated = la carte { $card } apparaît aux positions { $a } et { $b } ; il manque { $missing }
deck-not-a-number = « { $word } » n’est pas un nombre

## Damaged links

link-not-opened = Il n’a pas été ouvert.
link-too-long = Le lien dépasse la limite de 1 Mio.
link-cut-short = Le lien semble tronqué, et pourrait donc ouvrir une autre partie. Demande le lien entier.
link-too-many-items = Dans le lien, « { $key } » a { $count } éléments, et la limite est de { $most }.
link-unknown-page = Le lien demande une page nommée « { $page } », qui n’existe pas.
link-not-in-range = Dans le lien, « { $key } » doit être un entier de { $least } à { $most }, et non « { $value } ».
link-not-a-choice = Dans le lien, « { $key } » doit être l’une des valeurs { $choices }, et non « { $value } ».
link-repeated = Le lien donne à « { $key } » deux valeurs différentes.
link-contradiction = Dans le lien, « { $one } » et « { $other } » se contredisent.
link-lacks = Le lien contient « { $key } », qui demande aussi « { $needed } ».
link-not-a-date = Dans le lien, « date » vaut « { $word } », mais doit être une vraie date, écrite comme 2026-12-26.
link-not-a-face = Dans le lien, « pack » contient « { $word } », mais ses cartes s’écrivent comme AS ou 10H.
link-deck = Dans le lien, « deck » est endommagé : { $cause }.
link-not-a-move = Dans le lien, « moves » contient « { $word } », mais les coups s’écrivent comme s3-17, done, f5 ou stop.
link-not-a-reply = Dans le lien, « replies » contient « { $word } », mais les réponses s’écrivent comme go, a1, f5, n5 ou s3-7.
link-not-playable = Dans le lien, l’élément { $count } de « moves » est « { $word } », qui est tronqué ou ne peut pas être joué à ce moment.

## Reading a deck

read-task = Entrée de l’évaluateur lue : S = { $swaps }, T = { $flips }, 52 cartes et une cible.
read-from-zero = { $cards } cartes lues, numérotées à partir de 0.{ $first ->
        [0] { "" }
       *[other] { " " }Elles sont affichées à partir de 1 : chaque valeur augmente donc de 1.
    }
read-from-one = { $cards } cartes lues, numérotées à partir de 1.{ $first ->
        [0] { " " }Le jeu compte à partir de 0 : chaque valeur diminue donc de 1.
       *[other] { "" }
    }
read-full-pack = Jeu complet de 52 cartes à jouer lu.
read-part-of-pack = { $cards } cartes à jouer lues et classées dans l’ordre, de { $lowest } ({ $first }) à { $highest } ({ $last }). L’as est la plus faible, et les couleurs vont ainsi : trèfle, carreau, cœur, pique.
read-missing = Pour un jeu complet, il manque { $count ->
        [one] la carte
       *[other] les cartes
    } { $names }.
read-cycles = Parenthèses lues comme des cycles (anneaux) : chaque position contient la carte écrite juste après elle.
read-bracketed-row = Parenthèses lues comme une rangée de gauche à droite, et non comme des cycles (anneaux).
read-pairs = Le nombre à côté de chaque carte a été pris pour sa position.
read-two-lines = La ligne du haut a été prise pour les positions, et celle du bas pour les cartes.
read-column = Lu d’après les titres de colonne : les cartes sont « { $cards } », dans l’ordre donné.
read-columns = Lu d’après les titres de colonne : les cartes sont « { $cards } », et leurs positions « { $positions } ».
read-note = Les notes comme « { $note } » ont été ignorées.
read-title = Le titre « { $title } » a été ignoré.
input-on-line = Ligne { $line } : { $cause }.
input-too-large = L’entrée dépasse la limite de 1 Mio.
input-not-text = Ce n’est pas du texte UTF-8. Enregistre-le en UTF-8 : depuis un tableur ou un traitement de texte, en CSV ou en texte brut.
input-empty = Il n’y a aucune carte dans l’entrée.
input-only-title = il n’y a aucune carte, seulement le titre « { $word } » ; écris les cartes en nombres, ou par des noms comme AS ou 10h, avec des espaces ou des virgules entre elles
input-not-a-deck = Ce n’est pas un paquet : { $cause }.
input-unclear-columns = on ne sait pas si les cartes sont dans la colonne « { $word } » ou dans une autre ; intitule les colonnes « position » et « card », ou ne donne que les cartes
input-not-a-card = « { $word } » n’est ni un entier, ni une carte avec sa couleur, comme AS, 10h ou Q♥
input-not-a-card-at = « { $word } », à la position { $position }, n’est ni un entier, ni une carte avec sa couleur, comme AS, 10h ou Q♥
input-number-among-names = « { $word } », à la position { $position }, n’a pas de couleur, mais les autres cartes sont des noms comme 9H
input-name-among-numbers = « { $word } », à la position { $position }, est un nom de carte, mais les autres cartes sont des nombres
input-only-positions = « { $word } » indique que ce ne sont que des positions ; ajoute une colonne avec la carte de chacune, ou intitule-les « card » si ce sont les cartes
input-empty-cell = la cellule « { $heading } » à côté de « { $word } » est vide ; remplis-la, ou ne donne que les cartes
input-no-heading = « { $word } » est dans une colonne sans en-tête
input-ellipsis = les points de suspension remplacent des cartes omises ; affiche la liste entière, et copie-la
input-card-or-title = « { $text } » peut être un titre ou une carte ; supprime-le, ou n’écris que la carte, comme 7, AS ou 10h
input-wrong-count = l’entrée annonce ici { $stated } cartes, mais en contient { $found }
input-bad-position = les positions doivent aller de { $least } à { $most }, une fois chacune, et « { $word } » ne convient pas
input-stray-link = la flèche, le deux-points ou le signe égal devant « { $word } » ne relie pas une position à sa carte ; liste les cartes de gauche à droite, ou utilise la notation en cycles, comme (0 2)(1)
input-outside-brackets = « { $word } » est hors des parenthèses ; mets toutes les cartes entre parenthèses, ou aucune
input-unclosed-bracket = la parenthèse avant « { $word } » n’est pas fermée ; ferme-la ou retire-la
input-colour-codes = le texte contient des codes de couleur d’un terminal ; affiche le paquet sans couleurs
input-cycles-lack = c’est une notation en cycles, mais il y manque { $card }, donc le nombre de cartes est incertain ; écris à part chaque carte qui reste en place, comme ({ $card })
input-cycles-share = cela ressemble à une notation en cycles, mais { $card } apparaît deux fois ; chaque carte appartient à un seul cycle
input-repeated-name = la carte « { $card } » apparaît aux positions { $a } et { $b }
input-lone-count = le { $count } isolé peut être une carte, ou le nombre de cartes qui suivent ; supprime-le, ou mets-le sur la même ligne que les autres
input-task-length = une entrée de l’évaluateur a 53 nombres après S et T : les 52 valeurs, puis la cible. Celle-ci en a { $items }{ $items ->
        [52] , donc la cible semble manquer
       *[other] { "" }
    }
input-task-lacks-card = une entrée de l’évaluateur a 53 nombres après S et T : les 52 valeurs, puis la cible. Celle-ci en a { $items }, et il manque la carte { $card }
input-task-swaps = dans une entrée de l’évaluateur, S doit valoir de { $least } à { $most }, et non { $value }
input-task-flips = dans une entrée de l’évaluateur, T doit valoir de { $least } à { $most }, et non { $value }
input-task-target = la cible doit valoir de { $least } à { $most }, et non { $value }

## Chances

percent = { $number }{ "\u00A0" }%
count = { $number }
count-grouped = { $thousands }{ "\u202F" }{ $rest }
decimal = { $whole },{ $fraction }
interval = { $low } à { $high }
chance-always = toujours
chance-never = jamais
power-of-ten = { $digits }{ "\u00A0" }×{ "\u00A0" }10{ $power }
chance-vanishing = < 1e-300
headline-always = Gagne toujours
headline-all = Tous
headline-none = Aucun
figure-always = Toute cible est trouvable dans tout paquet, car ({ $swaps } + 1) × { $flips } = { $reach }, ce qui est supérieur ou égal à { $cards }.
figure-chance = La probabilité que toute cible soit trouvable dans un paquet mélangé est de { $chance }. La stratégie de l’ordinateur ne peut pas le garantir, car ({ $swaps } + 1) × { $flips } = { $reach }, ce qui est strictement inférieur à { $cards }.
method-cycle = Suivre les flèches, avec échanges
method-no-swaps = Suivre les flèches, sans échange
method-random = Essais au hasard
method-sort = { $swaps ->
        [0] En retourner { $flips }, dans l’ordre
        [one] Trier la première carte, chercher dans le reste
       *[other] Trier les { $swaps } premières cartes, chercher dans le reste
    }
