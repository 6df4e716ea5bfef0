### Everything that a player reads or hears, in Russian: model-translated from English.
### The player is addressed as «вы», and ё is written. A name is never declined, and takes the present tense, which has no gender.
###
### tile = карта
### value = номинал
### points = очки
### total = сумма
### target = цель
### bust = перебор
### round = раунд
### game (one that is played) = партия
### hand = рука
### deal = раздача
### mark = метка (it fires = срабатывает)
### lay it out = прикинуть, прикидка
### table = стол (table sum = итог стола)
### campaign = поход
### lantern = фонарь
### sea chest = сундук
### reward = трофей
### rank = ранг
### coach = тренер
### review = разбор
### turning point = перелом
### hint = совет
### undo = отмена
### practice = тренировка
### puzzle = задача
### Records = Журнал
### Settings = Опции (the set-up's Options = Условия)
### Impossible = Адский
### ranking = рейтинг
### streak = серия
### commendation = награда
### 21 With Primes = 21 и простые
### Challenge = Вызов
### daily = игра дня (Вызов дня, Раздача дня)
### Battleboats = Морская охота (boat = корабль, power = спецсредство)
### board = поле
### square = клетка
### miss, hit = мимо or промах, попадание
### to sink = потопить (the stamp is УБИТ, as on paper)
### wreck = обломки
### salvo = залп
### room = комната
### seed = сид

## Words that many screens use

wardroom = Wardroom
back = Назад
close = Закрыть
done = Готово
next = Далее
menu = Меню
review = Разбор
hint = Совет
undo = Вернуть
settings = Опции
shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[other] { $count } выстрелов
    }
turns =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }

## Lists, numbers and dates

list-comma = { $first }, { $second }
list-and = { $first } и { $second }
list-or = { $first } или { $second }
list-sentences = { $first } { $second }
percent = { $number }%
decimal = { $whole },{ $fraction }
thousands = { $high } { $low }
date = { $day } { $month } { $year }
day = { $day } { $month }
date-and-time = { $date }, { $time }
month =
    { $number ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[12] дек
    }

## Names

level-easy = Лёгкий
level-normal = Средний
level-hard = Сложный
level-impossible = Адский
kind-primes = 21 и простые
kind-dealt = Раздачи
kind-daily-deal = Раздача дня
kind-officers = Офицеры
kind-primes-for-two = 21 на двоих
kind-sea-battle = Морской бой
kind-battle-for-two = Морской бой вдвоём
kind-challenge = Вызов
kind-daily = Вызов дня
kind-boats-standard = Охота: стандарт
kind-boats-expert = Охота: эксперт
game-against = { $game }, { $level }
game-against-friend = { $game }, соперник — { $friend }
rule-set-wardroom = Wardroom
rule-set-classic = Классика
rule-set-russian = Русские
rule-set-salvo = Залп
boats-standard = Стандарт
boats-expert = Эксперт
power-missile = Ракета
power-drone = Дрон
power-coordinates = Координаты
name-player = Игрок
name-player-numbered = Игрок { $number }
name-computer = Компьютер
name-house = Крупье
ship-carrier = Авианосец
ship-boxed-carrier = Авианосец
ship-battleship = Линкор
ship-cruiser = Крейсер
ship-destroyer = Эсминец
ship-submarine = Подлодка
ship-launch = Катер
ship-boat = { $length }-палубник
line-row = строка { $number }
line-column = столбец { $number }

## The marks

mark-rising = Прилив
mark-falling = Отлив
mark-echo = Эхо
mark-prime = Простое
mark-anchor = Якорь
mark-lifebuoy = Круг
mark-rising-explained = «Прилив» даёт +{ $bonus }, если карта старше предыдущей.
mark-falling-explained = «Отлив» даёт +{ $bonus }, если карта младше предыдущей.
mark-echo-explained = «Эхо» даёт +{ $bonus }, если карта равна предыдущей.
mark-prime-explained = «Простое» даёт +{ $bonus }, если сумма станет простым числом.
mark-anchor-explained = «Якорь» даёт +{ $bonus }, если сумма равна цели или меньше на 1–2.
mark-lifebuoy-explained = «Круг» спасает очки карты даже при переборе.
tile-plain =
    { $value } ({ $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    })
tile-marked =
    { $value } ({ $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }, { $mark })

## The officers, and the habit on each one's card

officer-cook = Кок
officer-bosun = Боцман
officer-purser = Казначей
officer-gunner = Канонир
officer-surgeon = Доктор
officer-navigator = Штурман
officer-captain = Капитан
officer-admiral = Адмирал
officer-habit-most-points = Всегда берёт максимум очков.
officer-habit-biggest = Всегда ходит старшей картой.
officer-habit-five-first = Сначала отдаёт 5, потом ходит младшей.
officer-habit-higher = Кладёт ближайшую старше вашей, иначе младшую.
officer-habit-copies = Повторяет вашу карту, иначе ходит младшей.
officer-habit-makes-prime = Делает сумму простой, иначе ходит старшей.
officer-habit-looks-ahead = Считает на четыре карты вперёд.
officer-habit-perfect = Играет безупречно.

## The officers' voices. $line is an occasion, and which of its three lines is wanted.

voice-cook =
    { $line ->
       *[greeting-1] Садитесь, { $name }, золотце. Всё ещё тёплое.
        [greeting-2] Мойте руки, { $name }. Сперва карты, потом компот!
        [greeting-3] Заходите, радость моя! Чур, большой кусок мне.
        [own-mark-1] Ух, да с подливкой!
        [own-mark-2] И сметанки сверху!
        [own-mark-3] А мне добавочки!
        [your-mark-1] Ох, и славно приправили!
        [your-mark-2] Кто вам дал рецепт?
        [your-mark-3] Вот это порция!
        [own-bust-1] Ой, убежало!
        [own-bust-2] Батюшки, вся плита залита!
        [own-bust-3] Лишний половник!
        [your-bust-1] Следите за кастрюлей!
        [your-bust-2] Вот и крышку сорвало!
        [your-bust-3] Через край, радость моя!
        [outwitted-1] Глаза-то завидущие!
        [outwitted-2] Нарочно мне подложили, да?
        [outwitted-3] Ну как не взять большой кусок?
        [won-1] Ничего, золотце. Съешьте плюшку — и ещё разок.
        [won-2] Этот стол мой, золотце. В котле ещё хватит.
        [won-3] Почти готово, { $name }. Ещё пять минуточек.
        [lost-1] Всё подчистую! Возьмите гостинец на дорожку.
        [lost-2] Пальчики оближешь, { $name }. Угощайтесь.
        [lost-3] Вот тебе и пироги! Ступайте к Боцману.
        [tied-1] Пополам! Этим никого не накормишь. Ещё?
        [tied-2] Ровнёхонько посередине, золотце.
        [tied-3] Порции поровну. Поставлю-ка чайник.
    }
voice-bosun =
    { $line ->
       *[greeting-1] Живей, { $name }! Сперва что потяжелее!
        [greeting-2] Свистать всех наверх! И вас, { $name }!
        [greeting-3] За моим столом не сачкуют! Сесть!
        [own-mark-1] Навались! И ещё разок!
        [own-mark-2] Вот как надо тянуть!
        [own-mark-3] Закреплено!
        [your-mark-1] Лихо, матрос!
        [your-mark-2] Кто вас учил такому узлу?
        [your-mark-3] Вот это рывок!
        [own-bust-1] Полундра! Трос лопнул!
        [own-bust-2] Всё за борт!
        [own-bust-3] Берегись там, внизу!
        [your-bust-1] Стоп! Перетянули!
        [your-bust-2] И — за борт!
        [your-bust-3] Отставить!
        [outwitted-1] Моим же линём меня связали!
        [outwitted-2] Это я в своих снастях путаюсь?
        [outwitted-3] Подстроили, якорь мне в бок!
        [won-1] Подъём, { $name }! Ещё раз, да с огоньком!
        [won-2] Слабина! Вы можете лучше!
        [won-3] Стол мой! Смотать концы — и заново!
        [lost-1] Полный порядок, { $name }! Выбирайте!
        [lost-2] Ха! Мы ещё сделаем из вас моряка!
        [lost-3] Перетянули! Лично отдам вам честь!
        [tied-1] Вровень! Вниз никто не уходит!
        [tied-2] Ни пяди не уступили! Ещё раз!
        [tied-3] Перетягиваем канат? А ну, взяли!
    }
voice-purser =
    { $line ->
       *[greeting-1] Добрый вечер, { $name }. Счёт на вас открыт.
        [greeting-2] Присаживайтесь. Стул — четыре копейки.
        [greeting-3] Я плачу долги вовремя, { $name }. А вы?
        [own-mark-1] С процентами, разумеется.
        [own-mark-2] Скромный дивиденд.
        [own-mark-3] Запишем в доходы.
        [your-mark-1] Надеюсь, квитанция есть.
        [your-mark-2] Расход вне сметы.
        [your-mark-3] Тут нужна ревизия.
        [own-bust-1] Перерасход. Как вульгарно.
        [own-bust-2] Придётся списать.
        [own-bust-3] Досадная растрата.
        [your-bust-1] Вы превысили лимит.
        [your-bust-2] Этот счёт закрыт.
        [your-bust-3] Вижу, вы в минусе.
        [outwitted-1] И у бережливости есть цена.
        [outwitted-2] Вы заглядывали в мои книги.
        [outwitted-3] Всё по форме, но в убыток.
        [won-1] Сальдо в мою пользу. Могу открыть кредит.
        [won-2] Небольшая недостача, { $name }. Дать отсрочку?
        [won-3] Уплачено сполна, благодарю. Заходите ещё.
        [lost-1] Пересчитано дважды. Распишитесь за карту.
        [lost-2] Книги не лгут, { $name }. Увы.
        [lost-3] Я у вас в долгу, и мне это претит. Выбирайте.
        [tied-1] Баланс сошёлся. Красиво, но без прибыли.
        [tied-2] Ни полушки разницы. Ещё раз.
        [tied-3] Никто никому не должен. Открываем заново.
    }
voice-gunner =
    { $line ->
       *[greeting-1] Выше прицел, { $name }! Каждый выстрел — выше!
        [greeting-2] Громче, { $name }! Ах, в карты? Отлично!
        [greeting-3] Карты к бою! Заткнуть уши!
        [own-mark-1] Бабах! Прямое попадание!
        [own-mark-2] Двойной заряд!
        [own-mark-3] Слыхали, как легло?
        [your-mark-1] Ого! Ответный огонь!
        [your-mark-2] Аж пробор мне сделали!
        [your-mark-3] Метко бьёте!
        [own-bust-1] Перелёт, разрази меня гром!
        [own-bust-2] Многовато пороху!
        [own-bust-3] Прямо через мачту!
        [your-bust-1] Перелёт! В море!
        [your-bust-2] Плюх! Далеко ушло!
        [your-bust-3] У вас ствол разорвало!
        [outwitted-1] Вызвали огонь на себя?
        [outwitted-2] Под самые пушки, гром и молния!
        [outwitted-3] Моим же порохом!
        [won-1] Отбой! Чистить и заряжать, { $name }!
        [won-2] Стол мой! Но вы уже пристрелялись!
        [won-3] Мачты долой! Чинитесь — и на разворот!
        [lost-1] Спускаю флаг! Берите трофей!
        [lost-2] Прямо в пороховой погреб! Браво, { $name }!
        [lost-3] Вот это калибр! Аж в ушах звенит!
        [tied-1] Выстрел за выстрел! Заряжай!
        [tied-2] Дыму много, а все на плаву! Ещё!
        [tied-3] Ничья? ЧЬЯ-ЧЬЯ? Ещё пороху!
    }
voice-surgeon =
    { $line ->
       *[greeting-1] Садитесь, { $name }. Это почти не больно.
        [greeting-2] А, следующий. Покажите-ка руку.
        [greeting-3] Лечу подобное подобным, { $name }. Дышите ровно.
        [own-mark-1] Небольшой надрез.
        [own-mark-2] Сейчас чуть кольнёт.
        [own-mark-3] Строго по рецепту.
        [your-mark-1] Хм. Рефлексы в норме.
        [your-mark-2] Жжётся. Любопытно.
        [your-mark-3] Неожиданный симптом.
        [own-bust-1] Доза великовата.
        [own-bust-2] А. Осложнение.
        [own-bust-3] В журнал это не внесём.
        [your-bust-1] Типичная невоздержанность.
        [your-bust-2] Будет синяк.
        [your-bust-3] Передозировка.
        [outwitted-1] Вы поставили мне диагноз.
        [outwitted-2] Боюсь, это хроническое.
        [outwitted-3] Лечение верное, пациент не тот.
        [won-1] Не смертельно, { $name }. Отдохните и повторите.
        [won-2] Прогноз хороший. В отличие от результата.
        [won-3] Примите две карты — и сразу ко мне.
        [lost-1] Чистый разрез, { $name }. Почти не больно.
        [lost-2] Констатирую своё поражение. Возьмите образец.
        [lost-3] Поразительно. Я вас выписываю.
        [tied-1] Без изменений. Повторим дозу.
        [tied-2] Состояние стабильное. Какая скука.
        [tied-3] Картина неясна. Нужен консилиум.
    }
voice-navigator =
    { $line ->
       *[greeting-1] А? О, { $name }. Я тут звёзды считаю.
        [greeting-2] Каждая сумма — это гавань, { $name }. Плывём?
        [greeting-3] Я правлю по простым числам, { $name }. Они вечны.
        [own-mark-1] Как звёзды и обещали.
        [own-mark-2] Ветер попутный.
        [own-mark-3] Точно по счислению.
        [your-mark-1] О, чудесный пеленг.
        [your-mark-2] Этого нет в моей лоции.
        [your-mark-3] Вы поймали течение.
        [own-bust-1] Ах. Кажется, это суша.
        [own-bust-2] За краем света.
        [own-bust-3] Кто поставил тут риф?
        [your-bust-1] Вы проплыли мимо порта.
        [your-bust-2] Здесь водятся драконы.
        [your-bust-3] Кажется, это мель.
        [outwitted-1] Вы передвинули мой маяк.
        [outwitted-2] Курс верный, порт не тот.
        [outwitted-3] Моя звезда вела на скалы.
        [won-1] Ошибка на градус, { $name }. Сверьтесь со звёздами.
        [won-2] Я уже в порту. Но ветер переменится.
        [won-3] Всего лишь крюк. Звёзды подождут.
        [lost-1] Вы нашли пролив, которого нет в моих лоциях.
        [lost-2] Земля, { $name }. Я назову в вашу честь мыс.
        [lost-3] Курс потерян, зато какой красивый путь.
        [tied-1] Ровно та же широта. Какая редкость.
        [tied-2] Мы плавали по кругу. Ещё раз?
        [tied-3] Стоячая вода. Подождём прилива.
    }
voice-captain =
    { $line ->
       *[greeting-1] Вольно, { $name }. О вас хорошо отзываются.
        [greeting-2] Шесть моих офицеров разбиты, { $name }. Покажите как.
        [greeting-3] Я смотрю вперёд, { $name }. Советую и вам.
        [own-mark-1] По плану.
        [own-mark-2] Согласно приказу.
        [own-mark-3] Долг исполнен с лихвой.
        [your-mark-1] Занесу в журнал.
        [your-mark-2] Хорошо. Продолжайте.
        [your-mark-3] Хвалю за инициативу.
        [own-bust-1] Ответственность на мне.
        [own-bust-2] Моё решение. Записать.
        [own-bust-3] На этом закончим.
        [your-bust-1] Надеюсь, это намеренно.
        [your-bust-2] Вы за чертой, матрос.
        [your-bust-3] Смелый приказ.
        [outwitted-1] Вы видели дальше меня.
        [outwitted-2] Это было за горизонтом.
        [outwitted-3] Ловкий манёвр. Хм.
        [won-1] Рано, { $name }. Перестройтесь и доложите.
        [won-2] План хорош. Не хватило одной карты.
        [won-3] И мне случалось терять корабли. Ещё раз.
        [lost-1] Мой кортик, { $name }. Адмирал вас примет.
        [lost-2] Достойный бой. Отмечу вас в рапорте.
        [lost-3] Корабль ваш. Выбирайте трофей.
        [tied-1] Силы равны. Это ничего не решает.
        [tied-2] Никто не уступил. По местам.
        [tied-3] Разошлись бортами. Сходимся снова.
    }
voice-admiral =
    { $line ->
       *[greeting-1] Так вы и есть { $name }. Давно вас жду.
        [greeting-2] Полвека за этим столом, дитя. Начинайте.
        [greeting-3] Я не ошибаюсь, { $name }. Берите карты посильнее.
        [own-mark-1] Разумеется.
        [own-mark-2] Капитан учился этому у меня.
        [own-mark-3] У чина свои привилегии.
        [your-mark-1] А. Вот и искра.
        [your-mark-2] Ход в моём вкусе.
        [your-mark-3] Карта выбрана верно.
        [own-bust-1] Корабли топят с умыслом.
        [own-bust-2] Довольно.
        [own-bust-3] Мне всё ясно.
        [your-bust-1] Сжигаете корабли?
        [your-bust-2] В юности и со мной бывало.
        [your-bust-3] Что ж. Вы ставите точку.
        [outwitted-1] И лучший ход имеет цену.
        [outwitted-2] Вы мало мне оставили, дитя.
        [outwitted-3] Так вот каков ваш замысел.
        [won-1] Близко, { $name }. У меня ушло одиннадцать попыток.
        [won-2] Сегодня флот остаётся моим. Приходите ещё.
        [won-3] Стыдиться нечего. Загляните в сундук.
        [lost-1] Наконец-то. Моё кресло — ваше, { $name }.
        [lost-2] Полвека я жду этого дня. Спасибо.
        [lost-3] Спускаю флаг, и с радостью.
        [tied-1] Вровень со мной? Таких мало. Ещё раз.
        [tied-2] Ничья. Мне начинает нравиться.
        [tied-3] Оба флага на месте. Ещё раз.
    }

## Steps of a campaign that the rules refuse

misstep-no-campaign = Столы и трофеи бывают только в походе.
misstep-no-table = За следующий стол ещё не сел офицер.
misstep-choosing = За этим столом ещё не роздан раунд.
misstep-playing = Идёт раунд.
misstep-reward = Сначала нужно выбрать трофей.
misstep-over = Поход окончен.
misstep-not-in-chest = В сундуке нет карты { $tile }.
misstep-other-table = Цель и рука офицера должны соответствовать столу.
misstep-no-such-reward = Трофей — это одна из карт офицера или одна из его меток, перенесённая на карту без метки в сундуке.

## Moves that the rules refuse

illegal-other-game = Это ход из другой игры.
illegal-resigning = Сдаться можно только в неоконченной партии двух сторон и не в походе.
illegal-not-your-turn = Сейчас ход другой стороны.
illegal-round-over = Раунд окончен.
illegal-played = Карта { $tile } уже сыграна. Выберите { $hand }.
illegal-no-tile = Карты { $value } нет. Выберите { $hand }.
illegal-round-unfinished = Предыдущий раунд не окончен: его сумма всего { $total }.
illegal-extra-round = Партия закончилась раундом { $last }.
illegal-starter = Стороны начинают по очереди.
illegal-game-over = Партия окончена.
illegal-used-up = { $power }: запас исчерпан.
illegal-off-board = { $square } — за пределами поля.
illegal-tried = По { $square } уже стреляли. Выберите другую клетку.
illegal-clear = { $square } — рядом с обломками, корабля там быть не может. Выберите другую клетку.
illegal-aimed-twice = Залп дважды наведён на { $square }. Каждому выстрелу нужна своя клетка.
illegal-salvo-size =
    В этом залпе { $due ->
        [one] { $due } выстрел
        [few] { $due } выстрела
       *[other] { $due } выстрелов
    }, а не { $aimed }.
illegal-no-salvos = В этих правилах нет залпов.
illegal-salvos-only = По этим правилам каждый ход — залп.
illegal-no-line = Такой линии нет: { $line }.
illegal-nothing-to-show = Все уцелевшие корабли уже показаны.
no-undo-nothing = В этом раунде вам нечего отменять.
no-undo-at-sea = В морских играх ходы не отменяют.
no-undo-in-campaign = За столом офицера ходы не отменяют.
no-undo-game-over = Партия окончена, её результат в силе. Переиграть ход можно в разборе.

## Entries that are refused

bad-level = Уровни: { "easy" }, { "normal" }, { "hard" } и { "impossible" }.
bad-seed = Сид — целое число от 0 до { $most }.
bad-length = Раундов в партии — от { $least } до { $most }.
bad-rank = Выберите ранг от { $least } до { $most }.
bad-hand-value = Карт номиналом { $value } нет. Номинал — это { $values }.
bad-hand-points = Очков у карты — от { $least } до { $most }, а не { $points }.
bad-hand-count =
    В руке { $size ->
        [one] { $size } карта
        [few] { $size } карты
       *[other] { $size } карт
    }, а не { $count }.
bad-hand-repeated = В руке пять разных номиналов, а здесь { $value } встречается дважды.
bad-hand-no-five = В руке должна быть пятёрка.
bad-target = Цель — число от { $least } до { $most }.
bad-name-length = В имени от 3 до 10 знаков, а в этом — { $count }.
bad-name-huge = В имени от 3 до 10 знаков, а это намного длиннее.
bad-name-control = В имени от 3 до 10 знаков, без управляющих и невидимых.
bad-square = Клетка — это латинская буква столбца и номер строки, например { "E5" }.
bad-pair = Клетка — это два числа от 0 до { $last }, например (2,3).
bad-pair-off-board = ({ $x },{ $y }) — за пределами поля: { "x" } и { "y" } бывают от 0 до { $last }.
bad-salvo = Выстрелов в залпе — не больше { $most }.
bad-ship = Корабль задают двумя крайними клетками, например { "A1-C1" }.
bad-ship-diagonal = { $ship } стоит не по горизонтали и не по вертикали.
bad-move = Ход — это клетка, например (2,3), либо { "missile" } (2,3), { "drone r" } 2, { "drone c" } 2 или { "coordinates" }.
bad-drone-direction = Дрону нужны { "r" } (строка) или { "c" } (столбец) и число от 0 до { $last }.
bad-drone-line = Линия для дрона — число от 0 до { $last }.
bad-fleet-no-such-class = Длина корабля — от 1 до 6 клеток, а не { $length }.
bad-fleet-empty = Во флоте нужен хотя бы один корабль длиной от 1 до 6.
bad-fleet-no-room = Такой флот не расставить без касаний. Уберите корабль или разрешите касания.
bad-fleet-too-many = Кораблей класса «{ $ship }» во флоте — от 0 до { $most }.
bad-lengths-player = Длины кораблей игрока должны быть { $lengths }.
bad-lengths-computer = Длины кораблей соперника должны быть { $lengths }.
bad-layout-off-board = { $ship } выходит за край поля.
bad-layout-touch = { $ship } касается { $other }, а по этим правилам касаться нельзя.
bad-layout-overlap = { $ship } пересекает { $other }.

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = условия партии недопустимы. { $rule }
illegal-round = раунд { $round } недопустим. { $rule }
illegal-round-move = в раунде { $round } ход { $number } недопустим. { $rule }
illegal-table = стол { $table } недопустим. { $rule }
illegal-resignation = сдача недопустима. { $rule }
illegal-move = ход { $number } недопустим. { $rule }
document-too-large = размер превышает предел в 1 МиБ
document-newer = это формат { $format } из более новой версии Wardroom
document-empty = там пусто
document-damaged = данные обрезаны или повреждены
document-is-export = это не одна партия, а экспорт многих: для него есть «Импорт»
document-no-such-seat = место — это 0 или 1
document-solo-in-format-2 = «Вызов» и «Морская охота» записываются в формате 1, а не 2
document-launch-in-format-1 = там есть однопалубный корабль, а для него нужен формат 2
document-cut-short = данные обрезаны ({ $detail })
document-not-json = это некорректный JSON ({ $detail })
document-bad-field = в `{ $path }`: { $detail }
document-missing-field = нет поля `{ $field }`
document-no-format = это не объект JSON с "{ "format" }": { $expected }

## Requests that the game refuses

refusal-no-such-entry = Выберите 1, 2, 3 или 4. { "P" } — задачи, { "R" } — журнал.
refusal-no-layout = Расставить такой флот не удалось.
refusal-ships-touch = Два корабля касаются. Оставьте между ними клетку, и по углам тоже.
refusal-same-name = Это ваше имя. Другу нужно другое.
refusal-not-for-two = Вдвоём можно играть в «Классику», «Раздачи» или «Морской бой».
refusal-no-hints-for-two = В игре вдвоём советов нет.
refusal-not-connected = Нет связи с сервером.
refusal-move-on-its-way = Ваш прошлый ход ещё в пути.
refusal-no-undo-online = В игре онлайн ход не отменить.
refusal-no-randomness = Система не выдала случайных чисел, поэтому защитить место нельзя.
address-no-code = Код комнаты — шесть латинских букв.
address-no-server = Это не адрес сервера. Он выглядит так: https://example.org или 192.168.1.20:2121.
address-not-http = Адрес сервера начинается с http:// или https://.
address-no-link = Это не ссылка на комнату. Она выглядит так: https://example.org/room/KRTBHE.
address-too-long = Знаков в адресе может быть не больше { $most }.
message-other-protocol = Сообщение в протоколе { $other }, а эта версия понимает протокол { $version }.
message-malformed = Не удаётся прочитать сообщение: { $detail }
view-bad-setup = Сервер описал игру, которой нет в Wardroom.
view-bad-seats = Сервер неверно описал места.
view-bad-moves = Сервер прислал ход не по правилам.
view-bad-results = Сервер прислал результаты, невозможные ни при каком флоте.
view-bad-fleet = Сервер прислал флот не по правилам.
view-bad-phase = Сервер назвал очередь хода, которая не следует из партии.
socket-unreachable = Сервер недоступен.
socket-unreachable-because = Сервер недоступен: { $detail }.
socket-too-many = С вашего адреса слишком много обращений. Чуть позже сервер снова начнёт их принимать.
socket-server-down = Сервер не работает (статус { $status }).
socket-declined = По этому адресу отвечает не сервер Wardroom (статус { $status }).
socket-insecure = Эта страница открыта по https, и браузер не пускает её к серверу на простом http. Откройте страницу самого сервера.
socket-silent = Сервер не отвечает.
socket-dropped = Связь потеряна.
socket-frame-too-long = Сервер прислал слишком длинное сообщение.
code-room-taken = Этот код занят другой комнатой.
code-no-such-room = Комнаты с таким кодом нет. Проверьте буквы или попросите у друга новую ссылку.
code-room-full = В этой комнате уже двое игроков.
code-bad-token = Сервер не знает этого места.
code-not-your-turn = Сейчас не ваш ход.
code-stale = После этого хода партия ушла вперёд.
code-protocol = На сервере версия Wardroom, несовместимая с вашей.
code-too-fast = От вас слишком много запросов. Подождите немного и повторите.
code-server-full = На сервере нет места для новой комнаты. Попробуйте позже.
code-storage = Сервер не смог это сохранить, ничего не изменилось. Попробуйте позже.
code-replaced = Эта партия открыта в другом месте.
code-room-closed = Комната закрыта.
code-other = Сервер отказал.
server-refused = Сервер отказал: { $message }
server-unreadable = Сервер прислал что-то, не относящееся к Wardroom. { $cause }
refusal-ships-overlap = Корабли могут касаться, но не пересекаться. Сдвиньте отмеченные.
refusal-ships-unplaced =
    Осталось поставить { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[other] { $count } кораблей
    }.
refusal-moved-on = Партия продолжилась в другом окне. Вот как она стоит сейчас.
refusal-try-taken = Сегодняшняя попытка потрачена, так что это тренировка.
refusal-try-under-way = { $name } сейчас играет сегодняшнюю попытку. Пока она не окончена, другим её видеть нельзя.
refusal-no-such-puzzle = Выберите задачу от 1 до { $count }.
refusal-no-retry-for-two = Партию двух игроков нельзя переиграть из разбора.
refusal-no-retry-in-campaign = Стол офицера нельзя переиграть из разбора.
refusal-puzzle-solved = Эта уже решена.
refusal-wrong-answer = { $refutation } Попробуйте другую.
refusal-off-script = В партии выбор за вами. А в этом уроке сыграйте { $tile }.
refusal-no-help-in-lesson = В учебном раунде и задачах нет ни советов, ни отмены.
refusal-no-hints-left = В этом походе советы кончились.
refusal-rank-closed = Ранг { $rank } откроется после победы над Адмиралом на ранге { $below }.
refusal-not-own-move = Сначала перейдите к ходу игрока.
refusal-no-review-open = Нет разбора, к которому можно вернуться.
no-review-illegal = Эту партию не разобрать: { $cause }
no-review-unfinished = Морскую партию можно разобрать только после её окончания.
no-review-no-shot = Разбирать нечего: выстрелов не было.
no-review-no-round = Разбирать нечего: нет оконченных раундов.
no-review-moves-dropped = Ходы этой партии больше не хранятся.

## Notices from the game

notice-resumes-early = Партия продолжится с более раннего места: { $cause }
notice-review-stops-early = Разбор обрывается раньше конца: { $cause }
notice-shows-daily-fleet = В этой партии — сегодняшний флот дня. Она сохранена и откроется после вашей попытки.
notice-shows-daily-deal = Это сегодняшняя раздача дня. Она сохранена и откроется после вашей попытки.
notice-save-spoiled = Эта запись раскрывает сохранённую партию, и та теперь тренировочная.
notice-waiting-game-opens = Вот присланная партия, которая ждала вашей попытки.

## Why a tile was chosen

reason-last-tile =
    { $voice ->
        [advice] Сыграйте { $tile }: это ваша последняя карта.
       *[computer] Играю { $tile }: это моя последняя карта.
    }
reason-all-bust =
    { $voice ->
        [advice] Сыграйте { $tile }: все ваши карты дают перебор, а пасовать нельзя.
       *[computer] Играю { $tile }: все мои карты дают перебор, а пасовать нельзя.
    }
reason-bust-wins =
    { $voice ->
        [advice] Сыграйте { $tile }: перебор закончит раунд вашей победой, { $own }:{ $other }.
       *[computer] Играю { $tile }: перебор закончит раунд моей победой, { $own }:{ $other }.
    }
reason-bust-ties =
    { $voice ->
        [advice] Сыграйте { $tile }: перебор закончит раунд вничью, { $own }:{ $other }.
       *[computer] Играю { $tile }: перебор закончит раунд вничью, { $own }:{ $other }.
    }
reason-bust-loses =
    { $voice ->
        [advice] Сыграйте { $tile }: перебор закончит раунд, хоть и вашим поражением, { $own }:{ $other }.
       *[computer] Играю { $tile }: перебор закончит раунд, хоть и моим поражением, { $own }:{ $other }.
    }
reason-target-wins =
    { $voice ->
        [advice] Сыграйте { $tile }: точно в цель, и раунд ваш, { $own }:{ $other }.
       *[computer] Играю { $tile }: точно в цель, и раунд мой, { $own }:{ $other }.
    }
reason-target-ties =
    { $voice ->
        [advice] Сыграйте { $tile }: точно в цель, и в раунде ничья, { $own }:{ $other }.
       *[computer] Играю { $tile }: точно в цель, и в раунде ничья, { $own }:{ $other }.
    }
reason-target-loses =
    { $voice ->
        [advice] Сыграйте { $tile }: точно в цель, хотя раунд вы проиграете, { $own }:{ $other }.
       *[computer] Играю { $tile }: точно в цель, хотя раунд я проигрываю, { $own }:{ $other }.
    }
reason-most-points =
    { $voice ->
        [advice]
            Сыграйте { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, больше не даёт ни одна ваша карта.
       *[computer]
            Играю { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, больше не даёт ни одна моя карта.
    }
reason-most-points-that-fit =
    { $voice ->
        [advice]
            Сыграйте { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, больше без перебора не взять.
       *[computer]
            Играю { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, больше без перебора не взять.
    }
reason-biggest =
    { $voice ->
        [advice] Сыграйте { $tile }: это ваша старшая карта без перебора.
       *[computer] Играю { $tile }: это моя старшая карта без перебора.
    }
reason-clears-penalty =
    { $voice ->
        [advice]
            Сыграйте { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, и не будет штрафа в 3 очка.
       *[computer]
            Играю { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, и не будет штрафа в 3 очка.
    }
reason-shuts-out-five =
    { $voice ->
        [advice]
            Сыграйте { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, а моя пятёрка теперь даст перебор.
       *[computer]
            Играю { $tile }: это { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[other] { $points } очков
            }, а ваша пятёрка теперь даст перебор.
    }
reason-avoids =
    { $voice ->
        [advice] Сыграйте { $tile }: карта { $tempting } даёт больше, но тогда я выиграю наверняка.
       *[computer] Играю { $tile }: карта { $tempting } даёт больше, но я уже вижу, как вы её побьёте.
    }
reason-leaves =
    { $voice ->
        [advice] Сыграйте { $tile }: до цели ещё { $room }, и карту подороже можно приберечь.
       *[computer] Играю { $tile }: до цели ещё { $room }, и карту подороже можно приберечь.
    }
reason-denies =
    { $voice ->
        [advice] Сыграйте { $tile }: карта { $tempting } даёт больше, но тогда сработает моя метка «{ $mark }».
       *[computer] Играю { $tile }: карта { $tempting } даёт больше, но тогда сработает ваша метка «{ $mark }».
    }
reason-forgoes =
    { $voice ->
        [advice] Сыграйте { $tile }: у карты { $tempting } сработала бы метка, но её можно приберечь.
       *[computer] Играю { $tile }: у карты { $tempting } сработала бы метка, но я её приберегу.
    }
reason-mark-counted = Из них { $bonus } — за метку «{ $mark }».
reason-lifebuoy-counted = Эти очки спасает «Круг».
reason-mark-fires = С меткой «{ $mark }» это +{ $points }.
reason-lifebuoy-fires = «Круг» всё равно даёт +{ $points }.
reason-only-win =
    { $voice ->
        [advice] Сыграйте { $tile }: только эта карта выигрывает при любом моём ответе.
       *[computer] Играю { $tile }: только эта карта выигрывает при любом вашем ответе.
    }
reason-wins =
    { $voice ->
        [advice] Сыграйте { $tile }: теперь вы можете выиграть при любом моём ответе.
       *[computer] Играю { $tile }: теперь я могу выиграть при любом вашем ответе.
    }
reason-holds-tie =
    { $voice ->
        [advice] Сыграйте { $tile }: это как минимум ничья.
       *[computer] Играю { $tile }: это как минимум ничья.
    }
reason-holds-tie-with-traps =
    { $voice ->
        [advice]
            Сыграйте { $tile }: ничья обеспечена, а из { $replies } моих ответов { $losing } { $losing ->
                [one] проигрывает
                [few] проигрывают
               *[other] проигрывают
            }.
       *[computer]
            Играю { $tile }: ничья обеспечена, а из { $replies } ваших ответов { $losing } { $losing ->
                [one] проигрывает
                [few] проигрывают
               *[other] проигрывают
            }.
    }
reason-resists =
    { $voice ->
        [advice]
            Сыграйте { $tile }: я ещё могу выиграть, но из { $replies } моих ответов { $winning ->
                [one] годится
                [few] годятся
               *[other] годятся
            } лишь { $winning }.
       *[computer]
            Играю { $tile }: вы ещё можете выиграть, но из { $replies } ваших ответов { $winning ->
                [one] годится
                [few] годятся
               *[other] годятся
            } лишь { $winning }.
    }
reason-lost =
    { $voice ->
        [advice] Сыграйте { $tile }: я могу выиграть при любом вашем ходе, но так больше всего ловушек.
       *[computer] Играю { $tile }: вы можете выиграть при любом моём ходе, но так больше всего ловушек.
    }

## An officer's plain reason, and a hint against an officer

reason-habit-most-points = Играю { $tile }: это +{ $points }, больше не взять.
reason-habit-biggest = Играю { $tile }: это моя старшая карта.
reason-habit-five-first = Играю { $tile }: сначала отдаю пятёрку.
reason-habit-five-paid = Играю { $tile }: пятёрка отдана, а это моя младшая.
reason-habit-higher = Играю { $tile }: это ближайшая старше вашей.
reason-habit-none-higher = Играю { $tile }: выше не взять, хожу младшей.
reason-habit-copies = Играю { $tile }: повторяю за вами.
reason-habit-no-copy = Играю { $tile }: повторить нечем, хожу младшей.
reason-habit-prime = Играю { $tile }: сумма становится простой.
reason-habit-no-prime = Играю { $tile }: простой суммы не выйдет, хожу старшей.
reason-habit-looks-ahead = Играю { $tile }: на четыре карты вперёд лучше не видно.
reason-habit-perfect = Играю { $tile }: лучшего исхода раунда у меня нет.
reason-foresees =
    { $result ->
        [win] Сыграйте { $tile }: ответом будет { $reply }, и можно закончить раунд с перевесом { $by }.
        [tie] Сыграйте { $tile }: ответом будет { $reply }, и можно закончить раунд вничью.
       *[loss] Сыграйте { $tile }: ответом будет { $reply }, и можно закончить раунд с отставанием всего на { $by }.
    }
reason-decides =
    { $result ->
        [win] Сыграйте { $tile }: ответом будет { $reply }, и можно взять стол с перевесом { $by }.
        [tie] Сыграйте { $tile }: ответом будет { $reply }, и ещё можно свести стол вничью.
       *[loss] Сыграйте { $tile }: ответом будет { $reply }. Стол проигран, но с разницей всего { $by }.
    }
reason-decides-end =
    { $result ->
        [win] Сыграйте { $tile }: раунд закончится, и вы возьмёте стол с перевесом { $by }.
        [tie] Сыграйте { $tile }: раунд закончится, за столом ничья, и лучше хода нет.
       *[loss] Сыграйте { $tile }: стол будет проигран с разницей { $by }, но лучше хода нет.
    }
reason-foresees-end =
    { $result ->
        [win] Сыграйте { $tile }: раунд закончится с вашим перевесом { $by }, и лучше хода нет.
        [tie] Сыграйте { $tile }: раунд закончится вничью, и лучше хода нет.
       *[loss] Сыграйте { $tile }: раунд закончится с вашим отставанием на { $by }, но лучше хода нет.
    }

## Why the computer fired where it did

aim-untried = Бью по { $square }: туда я ещё не стрелял.
aim-near-hit = Бью по { $square }: неподалёку было попадание.
aim-next-to-hit = Бью по { $square }: рядом недобитый корабль.
aim-in-line = Бью по { $square }: попадания идут в ряд, и корабль, скорее всего, тянется дальше.
aim-chequerboard = Бью по { $square }: ищу через клетку, в шахматном порядке.
aim-fills-gaps = Бью по { $square }: шахматный порядок исчерпан, заполняю пробелы.
aim-could-lie =
    Бью по { $square }: ваши корабли могут занять эту клетку { $ways ->
        [one] { $ways } способом
        [few] { $ways } способами
       *[other] { $ways } способами
    }.
aim-could-run-on =
    Бью по { $square }: раненый корабль может дотянуться сюда { $ways ->
        [one] { $ways } способом
        [few] { $ways } способами
       *[other] { $ways } способами
    }.
aim-likeliest =
    { $basis ->
        [habits] Бью по { $square }: с учётом ваших привычек здесь шанс выше всего, около { $chance }.
       *[chance] Бью по { $square }: здесь шанс выше всего, около { $chance }.
    }
aim-wastes-fewest =
    { $basis ->
        [habits] Бью по { $square }: с учётом ваших привычек шанс около { $chance }, и дальше будет меньше всего промахов.
       *[chance] Бью по { $square }: шанс около { $chance }, и дальше будет меньше всего промахов.
    }
aim-crowds-small-ships =
    { $basis ->
        [habits] Бью по { $square }: с учётом ваших привычек шанс около { $chance }, а вашим малым кораблям станет теснее.
       *[chance] Бью по { $square }: шанс около { $chance }, а вашим малым кораблям станет теснее.
    }
aim-salvo-searches = Я рассеял залп по необстрелянной воде.
aim-salvo-follows-up =
    Я направил { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    } залпа туда, где не добил корабль.
aim-salvo-weighed =
    { $basis ->
        [habits] Я рассчитал залп целиком: с учётом ваших привычек он сулил около { $hits } попадания.
       *[chance] Я рассчитал залп целиком: он сулил около { $hits } попадания.
    }

## A hint at sea

aim-hint = Попробуйте { $square }: корабль стоит там примерно в { $chance } возможных расстановок.
aim-hint-salvo = Попробуйте { $squares }: вместе они сулят около { $hits } попадания.
aim-hint-rough = Попробуйте { $square }. В такой тесноте шансы лишь приблизительны.

## The habits that Impossible finds

habit-favourite-direction = У некоторых кораблей есть любимое направление.
habit-across = Вы чаще ставите корабли горизонтально.
habit-down = Вы чаще ставите корабли вертикально.
habit-same-berths = Вы ставите корабли на прежние места.
habit-alternate = Ваши корабли стоят через строку, столбец или клетку.
habit-favourite-squares = У вас есть любимые клетки.
habit-right = Вас тянет вправо.
habit-left = Вас тянет влево.
habit-bottom = Вас тянет вниз.
habit-top = Вас тянет вверх.
habit-edges = Вас тянет к краям.
habit-away-from-edges = Вы сторонитесь краёв.
habit-avoids-squares = Вы избегаете некоторых клеток.
habit-close = Вы ставите корабли кучно.
habit-apart = Вы ставите корабли врозь.
habit-gathered = Ваши корабли обычно в одной части поля.
habit-scattered = Вы разбрасываете корабли по полю.
habit-lined-up = Ваши корабли часто стоят в линию.
habit-seldom-lined-up = Ваши корабли редко стоят в линию.

## The arena's ways to place a fleet

style-uniform = Все расстановки равновероятны
style-rim = Все корабли вдоль края
style-apart = Корабли не касаются даже углами
style-across = Все корабли по горизонтали
style-parallel = В одной партии все по горизонтали, в другой — по вертикали
style-huddled = Каждый корабль касается одного из прежних
style-corner = Все в правом нижнем углу, в двух третях каждой стороны
style-repeat = Одна расстановка на весь матч
style-rota = Три расстановки по очереди
style-change = Пятнадцать партий у края, затем пятнадцать вдали от него
style-fickle = То у края, то вдали от него

## The coach

coach-grade-best = Лучший
coach-grade-fine = Хороший
coach-grade-mistake = Ошибка

## The coach on a tile

coach-you-played = Вы сыграли { $tile }
coach-player-played = { $name } играет { $tile }
coach-computer-played = Компьютер сыграл { $tile }
coach-forced = Это была последняя карта в руке.
coach-upshot =
    { $result ->
        [win] Победа +{ $by }
        [tie] Ничья
       *[loss] Проигрыш −{ $by }
    }
coach-best =
    { $result ->
        [win] При идеальной игре это победа с перевесом { $by }, и лучше карты нет.
        [tie] При идеальной игре это ничья, и лучше карты нет.
       *[loss] При идеальной игре это поражение с разницей { $by }, и лучше карты нет.
    }
coach-trap =
    { $result ->
        [win] При идеальной игре это победа с перевесом { $by }, и так мне легче всего ошибиться.
        [tie] При идеальной игре это ничья, и так мне легче всего ошибиться.
       *[loss] При идеальной игре это поражение с разницей { $by }, и так мне легче всего ошибиться.
    }
coach-fine =
    { $result ->
        [win] При идеальной игре это победа с перевесом { $by }.
        [tie] При идеальной игре это ничья.
       *[loss] При идеальной игре это поражение с разницей { $by }.
    }
coach-a-little-better =
    { $result ->
        [win] Карта { $tile } чуть лучше: победа с перевесом { $by }.
        [tie] Карта { $tile } чуть лучше: ничья.
       *[loss] Карта { $tile } чуть лучше: поражение с разницей { $by }.
    }
coach-better-tile =
    { $result ->
        [win] Лучше было сыграть { $tile }: победа с перевесом { $by }.
        [tie] Лучше было сыграть { $tile }: ничья.
       *[loss] Лучше было сыграть { $tile }: поражение с разницей { $by }.
    }
coach-refuted =
    { $result ->
        [win] Если на { $tile } я отвечу картой { $reply }, вас ждёт победа с перевесом { $by }.
        [tie] Если на { $tile } я отвечу картой { $reply }, вас ждёт ничья.
       *[loss] Если на { $tile } я отвечу картой { $reply }, вас ждёт поражение с разницей { $by }.
    }
coach-trap-for =
    { $result ->
        [win] При идеальной игре это победа с перевесом { $by }, и так { $name } больше всего рискует ошибиться.
        [tie] При идеальной игре это ничья, и так { $name } больше всего рискует ошибиться.
       *[loss] При идеальной игре это поражение с разницей { $by }, и так { $name } больше всего рискует ошибиться.
    }
coach-refuted-by =
    { $result ->
        [win] Ход { $tile } — это победа с перевесом { $by }, если { $name } ответит картой { $reply }.
        [tie] Ход { $tile } — это ничья, если { $name } ответит картой { $reply }.
       *[loss] Ход { $tile } — это поражение с разницей { $by }, если { $name } ответит картой { $reply }.
    }
coach-ends-round =
    { $result ->
        [win] Карта { $tile } заканчивает раунд: победа с перевесом { $by }.
        [tie] Карта { $tile } заканчивает раунд: ничья.
       *[loss] Карта { $tile } заканчивает раунд: поражение с разницей { $by }.
    }
coach-reply =
    { $result ->
        [win] Если дальше играть идеально, этот ход выигрывает с перевесом { $by }.
        [tie] Если дальше играть идеально, этот ход даёт ничью.
       *[loss] Если дальше играть идеально, этот ход проигрывает с разницей { $by }.
    }
coach-slip =
    { $best ->
        [win]
            { $result ->
                [tie] Это оплошность: карта { $better } выигрывала с перевесом { $best_by }, а { $tile } даёт ничью.
               *[loss] Это оплошность: карта { $better } выигрывала с перевесом { $best_by }, а { $tile } проигрывает с разницей { $by }.
            }
        [tie] Это оплошность: карта { $better } давала ничью, а { $tile } проигрывает с разницей { $by }.
       *[loss] Это оплошность: карта { $better } проигрывала с разницей { $best_by }, а { $tile } — с разницей { $by }.
    }
coach-mark-adds = «{ $mark }» на карте { $tile } даёт +{ $bonus }.
coach-lifebuoy-saves = «Круг» на карте { $tile } всё равно даёт +{ $points }.
coach-mark-missed = Метка «{ $mark }» на карте { $tile } дала бы +{ $bonus }.
coach-lifebuoy-missed = «Круг» на карте { $tile } всё равно дал бы +{ $points }.
coach-answer-mark-adds = «{ $mark }» на ответной карте даёт +{ $bonus }.
coach-answer-lifebuoy-saves = «Круг» на ответной карте всё равно даёт +{ $points }.

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best =
    { $result ->
        [win] При точной игре ход берёт стол с перевесом { $by }, и лучше карты нет.
        [tie] При точной игре ход сводит стол вничью, и лучше карты нет.
       *[loss] При точной игре ход отдаёт стол с разницей { $by }, и лучше карты нет.
    }
coach-table-fine =
    { $result ->
        [win] При точной игре ход берёт стол с перевесом { $by }.
        [tie] При точной игре ход сводит стол вничью.
       *[loss] При точной игре ход отдаёт стол с разницей { $by }.
    }
coach-table-better =
    { $result ->
        [win] Лучше была карта { $tile }: она берёт стол с перевесом { $by }.
        [tie] Лучше была карта { $tile }: она сводит стол вничью.
       *[loss] Лучше была карта { $tile }: она отдаёт стол с разницей { $by }.
    }
coach-table-refuted =
    { $result ->
        [tie] На { $tile } { $officer } отвечает картой { $reply }, и стол в лучшем случае сведён вничью.
       *[loss] На { $tile } { $officer } отвечает картой { $reply }, и стол в лучшем случае проигран с разницей { $by }.
    }
coach-table-ends-round =
    { $result ->
        [tie] Карта { $tile } заканчивает раунд, и стол в лучшем случае сведён вничью.
       *[loss] Карта { $tile } заканчивает раунд, и стол в лучшем случае проигран с разницей { $by }.
    }
coach-table-habit = Как играет { $officer }? { $habit }
coach-table-reply =
    { $result ->
        [win] Теперь стол можно взять с перевесом { $by }.
        [tie] Теперь стол можно разве что свести вничью.
       *[loss] Теперь стол проигран с разницей не меньше { $by }.
    }

## The coach on a shot or a power

coach-you-hit = Вы попали: { $square }
coach-you-missed = Вы промахнулись: { $square }
coach-player-hit = { $name } попадает: { $square }
coach-player-missed = { $name } бьёт мимо: { $square }
coach-missile = Ракета по { $square }
coach-drone = Дрон: { $line }
coach-coordinates = Координаты
coach-shot-chance = Шанс был { $chance }.
coach-shot-shade-likelier = На { $square } шанс был чуть выше.
coach-shot-better = Лучше было бить по { $square }: { $chance }.
coach-shot-likeliest = Выше шанса не было нигде.
coach-shot-as-good = Это не хуже самой вероятной клетки, { $square } ({ $chance }).
coach-shot-lucky = С попаданием повезло.
coach-shot-unlucky = Просто не повезло.
coach-your-salvo = Ваш залп: { $hits } из { $shots } в цель
coach-player-salvo = { $name }, залп: { $hits } из { $shots } в цель
coach-salvo-expected = Он сулил { $expected } попадания.
coach-salvo-better = В целом он стоил { $share } от более удачного: { $squares }.
coach-salvo-better-begins = В целом он стоил { $share } от более удачного, куда входят { $squares }.
coach-salvo-best = В целом ни один залп не сулил заметно больше.
coach-missile-scored = Она сулила { $expected } нового попадания, а дала { $hits }.
coach-missile-shade-more = Клетка { $square } сулила чуть больше.
coach-missile-better = Лучше было бить по { $square }: { $expected }.
coach-missile-best = Ни одна цель не сулила заметно больше.
coach-drone-counted = Он насчитал { $count }.
coach-drone-better = Разведка ценнее там, где больше неясного. Лучший выбор — { $line }: на вашей линии неясного было лишь { $share } от этого.
coach-drone-best = Разведка ценнее там, где больше неясного, а заметно больше его не было нигде.
coach-coordinates-worth = Они выдают самый короткий корабль, а его труднее всего найти стрельбой.

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = Wardroom не может сохранять данные ({ $place }): { $cause }. Играть всё равно можно.
store-cannot-lock = Wardroom не может заблокировать хранилище ({ $place }): { $cause }. Запускайте только одну копию игры.
store-moves-dropped = Хранилище ({ $place }) заполнено, поэтому самые старые партии больше не разобрать. Их результаты, рейтинги и ваша статистика сохранены.
store-left-alone = Файл { $name } не читается и оставлен как есть: { $cause }.
store-set-aside = Файл { $name } не удалось прочитать, он сохранён как { $spare }: { $cause }.
store-not-exported = Файл { $name } не вошёл в экспорт: { $cause }.
store-place-browser = этот браузер
store-place-memory = память
store-line-is-no-win =
    Строка { $number } файла { $file } ({ $start }) — это не выстрелы, дата и имя. { $others ->
        [0] Она сохранена, но в рейтинг не входит.
       *[other] Она сохранена, но в рейтинг не входит, как и ещё { $others }.
    }
store-line-is-not-utf8 =
    Строка { $number } файла { $file } не в UTF-8, и имя может выглядеть неверно. { $others ->
        [0] Она сохранена и входит в рейтинг.
       *[other] Она сохранена и входит в рейтинг, как и ещё { $others }.
    }
store-imported-nothing = Импорт завершён. Новых партий там не было.
store-imported =
    Импорт завершён: { $games ->
        [one] { $games } сыгранная партия
        [few] { $games } сыгранные партии
       *[other] { $games } сыгранных партий
    } и { $saves ->
        [one] { $saves } сохранённая
        [few] { $saves } сохранённые
       *[other] { $saves } сохранённых
    }.
store-imported-players = Каждый игрок увидит свои, когда назовёт имя: { $names }.

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = хранилище заблокировано
store-full-or-blocked = хранилище заполнено или заблокировано
store-oversized = файл { $name } превысил бы предел в 1 МиБ
store-illegal-game = партия в нём нарушает правила
store-unknown-name = в папке данных не бывает такого файла
store-export-too-large = размер превышает предел в { $mebibytes } МиБ
store-not-an-export = это не экспорт: в нём должен быть список "{ "files" }"
store-export-has-bad-file = в нём не читается { $name }: { $cause }

## The command line's help

usage-about = «21 и простые», «Морской бой» и «Морская охота». Без команды открывает окно
usage-heading = Запуск:
usage-commands = Команды:
usage-arguments = Аргументы:
usage-options = Параметры:
usage-help = Показать справку
usage-help-command = Показать эту справку или справку по команде
usage-version = Показать версию
usage-default = { $help } [по умолчанию: { $value }]
usage-values = { $help } [возможные значения: { $values }]
usage-unknown = Здесь нет команды или параметра { $word }.
usage-missing = Не указано: { $word }.
usage-bad-value = Значение «{ $value }» не подходит для { $word }.
usage-conflict = { $word } нельзя использовать вместе с { $other }.
usage-see-help = Подробнее: {"--help"}.
usage-seed = Сделать все случайности повторяемыми
usage-data-dir = Хранить имя и партии здесь [переменная: { "WARDROOM_DATA_DIR" }]
usage-json = Вывести один объект JSON ({ "solve" }, { "replay" }, { "records" } и { "arena" })
usage-level = Уровень для { "solve" }, { "engine" } и { "arena" }: { "easy" }, { "normal" }, { "hard" } или { "impossible" }
usage-target = Сумма, которой кончается раунд в { "solve" } и { "arena" }, от 15 до 30
usage-language = Язык: { $tags }
usage-open = Открыть в окне запись партии или ссылку на неё: доиграть или разобрать
usage-text = Играть в терминале
usage-join = Занять свободное место в партии онлайн или вернуться на своё
usage-join-link = Ссылка на комнату или её код, если сервер указан
usage-join-text = Играть в терминале, а не в окне
usage-solve = Рассчитать раунд «21 и простые», начатый этими картами
usage-solve-record = Рассчитать последний раунд этой записи (- для стандартного ввода)
usage-target-and-record = У записи своя цель, поэтому { "--target" } не сочетается с { "--record" }.
usage-replay = Прогнать запись через системы игры и вывести результат
usage-replay-file = Запись партии или - для стандартного ввода
usage-records = Вывести рейтинги и статистику каждого игрока
usage-export = Записать всю папку данных в один файл
usage-export-file = Файл для записи или - для стандартного вывода
usage-import = Добавить партии и результаты из экспорта в папку данных
usage-import-file = Файл экспорта или - для стандартного ввода
usage-engine = Быть морским соперником на стандартном вводе и выводе
usage-engine-hide = Разрешить «Адскому» прятать флот и с сидом (иначе расстановка случайна)
usage-arena = Измерить силу уровня или программы, знающей протокол движка
usage-games = Сколько партий сыграть, а с { "--primes" } — сколько раундов на пару уровней
usage-rules = Набор правил; его части меняются параметрами ниже
usage-fleet = Длины кораблей [по умолчанию: из набора правил]
usage-side = Сторона поля
usage-layout = Как расставлять флоты
usage-hide-wrecks = При потоплении называть только длину корабля
usage-apart = Запретить кораблям касаться даже углами
usage-turn = Что считать ходом, а значит, что считать: выстрелы, промахи или залпы
usage-counting = Измерить простой подсчёт позиций вместо уровня
usage-hiding = Измерить подсчёт позиций и все уровни против флотов каждого уровня
usage-match = Партий в матче. Каждый матч начинает новый, необученный стрелок
usage-threads = Сколько матчей играть сразу [по умолчанию: по одному на ядро]
usage-timeout = Сколько программа может думать над ответом
usage-campaign = Пройти целые походы «Офицеров» условными игроками
usage-rank = Ранг этих походов, от 1 до 5
usage-deals = Замерить время отбора раздач
usage-primes = Свести уровни «21 и простые» друг с другом
usage-program = Программа с аргументами, которую измерить вместо уровня
usage-bad-length = Сторона или длина — число от 1 до { $most }.
usage-unknown-language = Языки: { $tags }.

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = стандартный ввод
command-link = ссылка
command-no-home = нет домашней папки для хранения партий. Другое место задаёт { "--data-dir" }.
command-cannot-join = не удаётся войти по «{ $link }». { $cause }
command-no-server = сервер не указан, поэтому кода { $code } мало. Дайте полную ссылку на комнату.
command-cannot-play = не удаётся играть по адресу { $link }. { $cause }
command-cannot-read = ошибка чтения ({ $input }): { $cause }
command-cannot-use = данные не подходят ({ $input }): { $cause }
command-illegal-record = { $input }: { $cause }
command-solve-at-sea = расчёт невозможен ({ $input }): это морская партия, а рассчитать можно только «21 и простые»
command-solve-no-round = расчёт невозможен ({ $input }): не роздан ни один раунд
command-cannot-write = не удаётся записать { $file }: { $cause }
command-own-file = не удаётся записать { $file }: это один из файлов самой папки данных
command-cannot-export = не удаётся сделать экспорт: { $cause }
command-cannot-import = ошибка импорта ({ $input }): { $cause }
command-partly-imported = сохранить удалось не всё ({ $input }). Повторный импорт добавит остальное.
command-illegal-move = ход { $number } недопустим. { $rule }
command-not-a-tile = ход { $number } недопустим. { $word } — не карта. Карты: { $tiles }.
command-line-too-long =
    Строка длиннее предела в { $limit ->
        [one] { $limit } байт
        [few] { $limit } байта
       *[other] { $limit } байт
    }.
command-window-failed = { $cause } Окно недоступно, поэтому играем в терминале.
command-no-window = В этой сборке нет окна, поэтому играем в терминале.
command-exported = Экспорт записан в { $file }.
replay-unfinished = Партия не окончена
replay-verdict = { $headline }. { $rounds }
replay-resigned = { $name } сдаётся.
replay-table = { $round }, соперник — { $name }
replay-campaign-won = Поход выигран
replay-campaign-lost = Поход проигран
replay-campaign-unfinished = Поход не окончен
replay-voyage = { $headline }. Ранг { $rank }. Побеждено офицеров: { $beaten }. Горит фонарей: { $lit }.
solve-total = Сумма { $total }: { $distance }.
solve-first-to-play = Ход первого игрока. При идеальной игре, без бонуса:
solve-second-to-play = Ход второго игрока. При идеальной игре, без бонуса:
solve-ties = { $tile } — ничья
solve-wins = { $tile } — победа с перевесом { $margin }
solve-loses = { $tile } — поражение с разницей { $margin }
solve-says = { $level } говорит: { $reason }
solve-over = Раунд окончен. Без бонуса у первого игрока { $first }, у второго { $second }.

## The server's help

usage-serve = Судить партии онлайн и отдавать веб-страницу
usage-listen = Адрес и порт для подключений. Порт 0 — любой свободный
usage-site = Отдавать веб-страницу из этой папки
usage-trust-proxy = Брать адрес клиента из последней записи { "X-Forwarded-For" }
usage-max-rooms = Предел числа комнат
usage-max-connections = Предел числа соединений
usage-max-database = Предел размера базы данных, в мебибайтах
usage-connections-per-address = Предел соединений с одного адреса
usage-rooms-per-address = Сколько комнат один адрес может открыть за день
usage-wrong-codes-per-address = Сколько неверных кодов один адрес может ввести за час
usage-messages-per-second = Предел сообщений в секунду на одно соединение
usage-idle-days = Сколько дней хранить простаивающую комнату
usage-unjoined-hours = Сколько часов хранить комнату, в которую никто не вошёл
usage-bad-address = В адресе нужен порт, например 127.0.0.1:2121.

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = Сервер слушает { $address }
serve-cannot-listen = не удаётся слушать { $address }: { $cause }
serve-cannot-start = не удаётся запустить сервер: { $cause }
serve-cannot-open = не удаётся открыть { $file }: { $cause }
serve-database-in-use = файл { $file } занят другим сервером
serve-database-newer = файл { $file } создан более новой версией Wardroom
serve-database-failed = ходы отклоняются из-за сбоя базы данных: { $cause }
serve-room-damaged = комната { $code } повреждена в базе данных
serve-few-files =
    системный предел открытых файлов допускает лишь { $most ->
        [one] { $most } соединение
        [few] { $most } соединения
       *[other] { $most } соединений
    }

## What the server refuses

denial-protocol = Этот сервер понимает протокол { $spoken }, а не { $asked }.
denial-malformed = Это не сообщение: { $detail }
denial-not-text = Сообщение — это текстовый кадр в UTF-8.
denial-frame-too-long =
    Кадр длиннее предела в { $limit ->
        [one] { $limit } байт
        [few] { $limit } байта
       *[other] { $limit } байт
    }.
denial-not-seated = Сначала займите место: { "create" }, { "join" } или { "resume" }.
denial-already-seated = У этого соединения уже есть место.
denial-not-a-tile = Ход в этой игре — номинал карты.
denial-no-fleets = В этой игре нет флотов.
denial-already-placed = Ваш флот уже расставлен.
denial-not-begun = Партия ещё не началась.
denial-not-over = Реванш возможен только после конца партии.
denial-stale = Этот ход не по порядку: следующий в партии — номер { $due }.
denial-too-many-messages = Сообщения идут слишком часто. Подождите немного.
denial-too-many-signals = Слишком много сигналов. Подождите немного.
denial-too-many-connections = С вашего адреса слишком много соединений с этим сервером.
denial-too-many-rooms = С вашего адреса открыто слишком много комнат. Повторите через несколько минут.
denial-too-many-wrong-codes = С вашего адреса слишком много неверных кодов. Повторите через несколько минут.
denial-crowded = Сервер не может принять больше соединений. Попробуйте позже.
denial-fault = На сервере сбой, ничего не изменилось. Попробуйте ещё раз.

## A server's own pages, and hosting from the game

site-no-page = в { $file } нет веб-страницы: { $cause }. Для { "--site" } нужна папка { "page" } из выпуска или { "dist" } из сборки.
site-welcome-title = Сервер Wardroom
site-welcome = Чтобы сыграть здесь с другом, откройте Wardroom и укажите этот сервер в «Опциях»:
site-invitation-title = Вас приглашают в Wardroom
site-invitation-window = В Wardroom вставьте эту ссылку в разделе «Есть код?»
site-invitation-command = Или выполните:
site-invitation-no-page = Вам нужна своя копия игры: у этого сервера нет игровой веб-страницы.
site-this-address = адрес этой страницы
site-bad-code-title = Ссылка неверна
site-bad-code = Ссылка на комнату кончается кодом из шести букв. Попросите друга прислать её ещё раз.
hosting-no-network = Устройство не в локальной сети. Подключитесь к тому же Wi-Fi, что и друг, или укажите сервер.
hosting-moved = Друг ищет эту партию по адресу { $server }, но у устройства теперь другой адрес. Вернитесь в ту сеть или начните новую партию.
hosting-no-folder = Чтобы принимать гостей, нужна папка данных, а её нет.
hosting-bad-address = В { $variable } нужен один из IP-адресов этого устройства, а не { $text }.
hosting-cannot-start = Это устройство не может принять партию: { $cause }

## The arena

arena-progress = { $done }/{ $all }, осталось { $time }
arena-primes-heading = «21 и простые» до { $target }: раундов на пару — { $rounds }, сид { $seed }
arena-pairing = { $level } — { $against } побед { $won }% ± { $error }, ничьих { $tied }%, поражений { $lost }%
arena-campaign-heading = «Офицеры», ранг { $rank }: походов на игрока — { $games }, сид { $seed }
arena-looks-ahead = глубина { $depth }
arena-careless = небрежный
arena-cleared = { $player } пройдено { $share }% ± { $error }, побеждено офицеров в среднем { $beaten }
arena-deals-heading = Отбор раздач: по { $games } каждого вида, сид { $seed }
arena-deals-starting = { $level }, 1-й
arena-deals-second = { $level }, 2-й
arena-deals-equals = Двое игроков
arena-deals = { $sort } честных раздач { $fair }%; в среднем { $mean } мс, 99-й процентиль { $high }, худший отрезок { $slice }
arena-sea-heading =
    { $wrecks ->
        [hidden] { $shooter }: { $games } × флот { $fleet } на поле { $side } × { $side }, { $layout }, обломки скрыты, сид { $seed }
       *[shown] { $shooter }: { $games } × флот { $fleet } на поле { $side } × { $side }, { $layout }, обломки видны, сид { $seed }
    }
arena-hiding-heading =
    { $measure ->
        [misses] Промахов в среднем: { $games } × флот { $fleet } на поле { $side } × { $side }, матчи по { $bout }, сид { $seed }
        [salvos] Залпов в среднем: { $games } × флот { $fleet } на поле { $side } × { $side }, матчи по { $bout }, сид { $seed }
       *[shots] Выстрелов в среднем: { $games } × флот { $fleet } на поле { $side } × { $side }, матчи по { $bout }, сид { $seed }
    }
arena-hider = Против флотов уровня «{ $level }», по { $time } мс на расстановку:
arena-counting = Подсчёт позиций
arena-apart = Корабли не касаются.
arena-scores =
    { $measure ->
        [misses] Промахи: среднее { $mean }, медиана { $median }, лучшее { $best }, худшее { $worst }
        [salvos] Залпы по { $size }: среднее { $mean }, медиана { $median }, лучшее { $best }, худшее { $worst }
       *[shots] Выстрелы: среднее { $mean }, медиана { $median }, лучшее { $best }, худшее { $worst }
    }
arena-time = Время: { $game } мс на партию; на ход { $mean } мс, 99-й процентиль { $high }, худшее { $worst }
arena-fleet-too-large = такой флот не помещается на поле
arena-ship-too-long = корабль длиной { $length } не помещается на поле со стороной { $side }
arena-no-layout = для этого флота не нашлось расстановки { $layout }
arena-cannot-start = не удаётся запустить { $program }: { $cause }
arena-foul = в партии { $game } на ходу { $shot } { $foul }. Сид: { $seed }.
arena-refused = стрелок ответил на { $request } так: { $reply }
arena-long-reply = стрелок ответил на { $request } строкой длиннее 4 КиБ
arena-not-reading = стрелок не прочитал { $request } за { $seconds } с: он отвечает не читая
arena-no-answer = стрелок не ответил на { $request } за { $seconds } с
arena-stopped = стрелок остановился, не ответив на { $request }
arena-exited = стрелок остановился, не ответив на { $request } ({ $status })
arena-no-square = стрелок выстрелил по { $reply }, а такой клетки на поле нет
arena-same-square = стрелок выстрелил по { $square } второй раз
arena-clear-square = стрелок выстрелил по { $square }, а эта клетка пуста: она рядом с обломками
arena-salvo-size = стрелок выстрелил по { $reply }, а нужен был залп из { $due }

## The window: names of keys

key-enter = Enter
key-escape = Esc
key-space = Пробел
key-delete = Delete
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down

## The window: controls

field-less = { $label }, { $value }: меньше
field-more = { $label }, { $value }: больше
field-off = Нет
field-on = Да
field-named = { $label }: { $value }
button-with-detail = { $label }. { $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = Клавиши
keys-here = Здесь
keys-everywhere = Везде
keys-tabs = Tab, Shift+Tab
keys-page-up-and-down = Page Up, Down
keys-arrows = Стрелки
keys-digits = 1–9
keys-mac-full-screen = Control+Command+F
keys-move-focus = Выбрать кнопку
keys-confirm = Нажать её или главную
keys-back = Назад или пауза
keys-scroll = Прокрутка
keys-full-screen = Весь экран
keys-this-list = Этот список
keys-step = Листать ходы
keys-jump = Вся партия, последний ход
keys-next-mistake = К ошибке
keys-try-again = Переиграть
keys-share = Поделиться
keys-play-tile = Сыграть эту карту
keys-choose-tile = Выбрать и сыграть карту
keys-explain-tile = С метками: прочесть карту
keys-signal = Сигнал другу
keys-lay-out = С метками: прикинуть
keys-review-round = Разобрать раунд
keys-next-ship = Другой корабль
keys-move-ship = Сдвинуть
keys-turn-ship = Повернуть
keys-tell-squares = Вдвоём: озвучить клетки
keys-remove-ship = Вернуть в док
keys-shuffle-or-clear = Флот наугад или сброс
keys-aim = Навести, огонь
keys-aim-salvo = Навести выстрел залпа
keys-take-back-shot = Снять последний
keys-powers = Спецсредства в «Охоте»
keys-review-game = Разобрать партию
keys-menu-entries = Имя, игра, справка, выход
keys-menu-saves = Продолжить, сохранения
keys-menu-extras = Задачи, журнал, опции
keys-menu-daily = Вызов дня
keys-ways = Выбрать режим
keys-options = Условия
keys-rounds-or-rules = Число раундов или правила боя
keys-digits-up-to = 1–{ $last }
keys-open-tab = Открыть вкладку
keys-turn-page = Листать
keys-guide = Учебный раунд
keys-continue = Продолжить партию
keys-other-player = Другой игрок
keys-open-game = Открыть партию
keys-forget = Забыть меня

## The window: pause

pause-title = Пауза
pause-saved = Партия сохранена. Продолжить можно из меню.
pause-unsaved = Сохранение здесь не работает: после выхода партия пропадёт.
pause-resume = Продолжить
pause-back-to-review = Назад к разбору
pause-how-to-play = Как играть
pause-resign = { $name } сдаётся
pause-main-menu = В меню
pause-room = Комната { $code }
pause-online =
    Если уйти, партия подождёт.
    Продолжить можно из меню.
pause-hosted = Партия идёт на этом устройстве. Если вы уйдёте, { $name } не сможет играть, пока вы не продолжите её из меню.
pause-resign-own = Сдаться
pause-leave = Уйти

## The window: settings

settings-sound = Звук
settings-motion = Анимация
settings-display = Экран
settings-backup = Копия
settings-volume = Громкость
settings-volume-note = От 1 до 10
settings-mute = Тишина
settings-mute-note = Совсем без звука
settings-speed = Скорость
settings-speed-note = В процентах
settings-reduced-motion = Меньше движения
settings-reduced-motion-note = Без полётов и тряски
settings-size = Масштаб
settings-size-note = В %, если поместится
settings-high-contrast = Контраст
settings-high-contrast-note = Белое на чёрном
settings-games = Ваши партии
settings-games-note = В одном файле
settings-export = Экспорт
settings-import = Импорт
settings-about = Об игре
settings-language = Язык
settings-language-note = Language
settings-language-automatic = Авто
settings-language-no-font = Для языка «{ $language }» на компьютере нет шрифта. Установите, например, Noto Sans CJK.
settings-online = Онлайн
settings-server = Сервер
settings-no-server = Не указан

## The window: about

about-title = Wardroom { $version }
about-licence = Код, графика и звуки распространяются по лицензии MIT.
about-typefaces = Шрифты
about-typeface-credits = Inter (Inter Project Authors), Libertinus Serif (Libertinus Project Authors), а в браузере ещё Noto Sans SC (Adobe и Google). Все — по лицензии SIL Open Font License 1.1.
about-built-with = Сделано на
about-others = С ними идут и другие, в том числе egui и wgpu. Все они и их лицензии перечислены в файле { "licences.txt" } — он есть в каждом выпуске и рядом с веб-страницей.

## The window: notices

notice-title = Внимание
notice-dismiss = ОК

## The window: what a screen reader hears

narration-sentence = { $words }.
narration-button = { $label }: кнопка
narration-button-selected = { $label }: кнопка, выбрана
narration-button-disabled = { $label }: кнопка: недоступна
narration-button-disabled-selected = { $label }: кнопка: недоступна, выбрана

## The window: files

file-dialog-open = Открыть партию
file-dialog-import = Импорт партий
file-dialog-export = Экспорт партий
file-dialog-our-files = Файлы Wardroom
file-dialog-all-files = Все файлы
file-dialog-missing = Не удалось открыть окно выбора файла. В Linux для него нужен портал рабочего стола или zenity. Команды { "wardroom open" }, { "export" } и { "import" } делают то же без окна.
file-not-read = Не удаётся прочитать { $name }: { $cause }.
file-not-opened = Не удаётся открыть { $name }: { $cause }.
file-not-imported = Не удаётся импортировать { $name }: { $cause }. Ничего не изменилось.
file-not-written = Не удаётся записать { $name }: { $cause }.
file-no-export = Не удаётся сделать экспорт: { $cause }.
file-exported = Экспорт записан в { $name }.

## The window: failures

window-no-display = Дисплея нет.
window-dead-display = Дисплей не отвечает.
window-no-driver = Нет видеодрайвера, способного нарисовать окно. { $advice }
window-cannot-open = Окно не открывается ({ $cause }).
window-graphics-stopped = Графика перестала работать ({ $cause }). Партия сохранена: запустите Wardroom снова. Если это повторится: { $advice }
window-fault = В Wardroom произошёл сбой ({ $cause }). Партия сохранена: запустите Wardroom снова.
window-closed-with-error = В Wardroom произошёл сбой (окно закрылось с ошибкой). Партия сохранена: запустите Wardroom снова.
window-driver-advice = Обновите видеодрайвер или систему.
window-driver-advice-linux = Установите или обновите драйвер Vulkan: в Debian и Ubuntu пакет mesa-vulkan-drivers подходит к любой видеокарте.

## The web page

web-seed-ignored = Сид в адресе не учтён. { $rule }
web-language-ignored = Язык в адресе не учтён. Выберите { $tags }.
web-link-not-opened = Партия по этой ссылке не открывается: { $cause }.
web-room-not-opened = В комнату по этой ссылке не войти: { $cause }.
web-file-not-read = Браузер не смог прочитать { $name }.
web-downloading = Экспорт скачивается как { $name }.
web-erasure-title = Сохраните копию партий
web-erasure-warning = Браузер может стереть ваши партии, если ему не хватит места, а Safari делает это после 7 дней без посещений. «Экспорт» сохранит их в один файл, а «Импорт» вернёт. Обе кнопки — в «Опциях».
web-erasure-not-now = Позже
web-farewell-title = Попутного ветра!
web-farewell-saved = Всё сохранено. Вкладку можно закрыть.
web-farewell-unsaved = Сохранение здесь не работает: если закрыть вкладку, начатые партии пропадут.
web-farewell-back = В кают-компанию
web-name-field = Ваше имя
web-friend-field = Имя друга
web-copy-by-hand = Браузер не дал скопировать. Вот текст, скопируйте его вручную.
web-text-to-copy = Текст для копирования
web-graphics-lost = Браузер остановил графику. Игра вернётся вместе с ней.
web-fault = Простите, в Wardroom произошёл сбой. Сохранённые партии целы.
web-try-again = Повторить
web-language-not-fetched = Не удалось загрузить язык «{ $language }». Проверьте связь.
web-loading = Накрываем на стол…
web-starting = Тасуем…
web-download = Загрузка
web-download-failed = Загрузка не удалась. Проверьте связь.
web-no-webgl = Для Wardroom нужен WebGL2, а в этом браузере его нет или он отключён.
web-no-javascript = Для Wardroom нужен JavaScript, а он отключён.
web-not-started = Не удалось запустить Wardroom: { $cause }

## The menu

menu-greeting = Добро пожаловать!
menu-greeting-by-name = С прибытием, { $name }
menu-continue = Продолжить: { $game }
menu-register = Представиться
menu-play = Играть
menu-help = Справка
menu-exit = Выход
menu-puzzles = Задачи
menu-records = Журнал
menu-other-saves =
    { $count ->
        [0] Партии
       *[other] Ещё { $count }
    }

## The daily challenge's ticket

menu-daily = Вызов дня
menu-daily-date = Сегодня · { $day }
menu-daily-terms = Флот за 60 выстрелов
menu-daily-deal-terms = Три раунда, всё труднее
menu-daily-again = Повторить как тренировку
menu-daily-unplayed = Ещё не сыграно
menu-daily-under-way = Идёт игра
menu-daily-won =
    Победа: { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }
menu-daily-lost = Снаряды кончились
menu-daily-abandoned = Сегодня брошено
menu-daily-practice = Была тренировка

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak =
    { $daily } · { $day } · серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }, тренировка
daily-copy = Копировать
daily-copied = В буфере
daily-not-copied = Не вышло
daily-copied-spoken = Результат в буфере обмена. Он ничего не выдаёт.
daily-not-copied-spoken = Не удалось скопировать результат.
terminal-daily-paste = Этим можно поделиться, ничего не выдав:

## Registration

register-title = Представьтесь
register-first = Перед игрой нужно представиться. Как вас зовут?
register-invitation = Как вас звать за столом?
register-another = Сейчас играет { $name }. Другое имя сменит игрока.
register-rule = В имени от { $least } до { $most } знаков.
register-typed = Введено: { $count }.
register-suggestion = Юнга
register-keep-or-type = Оставьте это имя или введите своё.
register-confirm = Принять
register-joining-title = В гости к другу
register-joining = Как вас звать за столом друга?
register-joining-first = Вы входите в партию друга. Как вас зовут?

## Saved games

saves-title = Сохранения
saves-note = У каждого режима и каждой онлайн-комнаты своя партия. Выберите, какую продолжить.
saves-numbered = { $number }. { $title }
saves-give-up = Бросить
saves-give-up-spoken = Бросить партию: { $title }
saves-placing = расстановка
saves-placing-named = { $name } расставляет флот
saves-between = { $game }, { $one } и { $other }
saves-room-with = { $game } онлайн, соперник — { $friend }
saves-room-code = { $game }, комната { $code }
saves-room-unseen = Комната { $code }
saves-room-brief = { $game } · { $friend }
saves-room-waiting = ждём друга
saves-room-own-fleet = расставьте флот
saves-room-friends-fleet = { $friend } расставляет флот
saves-room-own-turn = { $position }, ваш ход
saves-room-friends-turn = { $position }, по последним данным ходит { $friend }
saves-room-result-owed = окончена, { $friend } ещё не знает итога
saves-room-rematch = вы предложили реванш
saves-room-hosted = { $progress }, на этом устройстве
saves-room-forget = Вы потеряете своё место в комнате { $code }.
saves-room-closing = Комната { $code } закроется для вас обоих. Никто не победит, а ссылка перестанет работать.
saves-room-resigning = Вы сдадитесь, и { $friend } победит. Отменить это нельзя.
saves-room-ending = Партия на вашем устройстве закончится. Не победите ни вы, ни { $friend }.
saves-under = { $rules }, { $position }
saves-last-result = ваш последний итог
saves-over = окончена, посмотрите итог
saves-round = раунд { $round } из { $rounds }
saves-table = стол { $table } из { $tables }
saves-game-at-rank = { $game }, ранг { $rank }
saves-turn = ход { $turn }
saves-practice = { $position }, тренировка
saves-begun = { $progress } · начата { $time }
saves-game-of-day = { $game } за { $day }
saves-daily = Вызов дня
saves-daily-of-day = Вызов за { $day }
saves-brief = { $game }, { $position }
saves-replacing = Будет заменена сохранённая партия: { $title }, { $progress }.
saves-giving-up = Будет закончена сохранённая партия: { $title }, { $progress }.
saves-cost-unbegun = Вы в ней ещё не ходили, и следа она не оставит.
saves-cost-practice = Это тренировка, так что серия не прервётся.
saves-cost-for-two = Она будет брошена, и никто из вас не победит.
saves-cost-daily = Она будет брошена: попытка дня пропадёт, а серия прервётся.
saves-cost-campaign = Сундук при этом пропадёт.
saves-cost-streak = Она будет брошена, и серия прервётся.

## Questions

practice-rule = Совет или отмена хода делают партию тренировкой: она не идёт ни в рейтинг, ни в серию.
question-play-on = Не надо
question-keep = Оставить
question-hint = Взять совет?
question-hint-daily = Совет потратит единственную попытку дня: она станет тренировкой и не пойдёт в рейтинг.
question-hint-yes = Взять совет
question-undo = Вернуть карту?
question-undo-yes = Вернуть
question-replace = Заменить сохранение?
question-replace-yes = Заменить
question-host = Снова открыть комнату?
question-host-text = Wardroom будет ждать подключений в локальной сети, на порту { $port }, пока вы не выйдете из партии.
question-host-no = Позже
question-host-yes = Открыть
question-resign = Сдать партию?
question-resign-text = { $loser } сдаётся, { $winner } побеждает. Отменить это нельзя.
question-resign-yes = Сдаться
question-give-up = Бросить партию?
question-give-up-placement = Уже расставленные корабли будут убраны.
question-give-up-placement-for-two = Корабли, расставленные для боя с другом, будут убраны.
question-give-up-yes = Бросить
question-start = Начать новую партию?
question-start-same = Начнётся ваша собственная партия на тех же условиях: { $game }.
question-start-counts = Она пойдёт в зачёт.
question-start-practice = С заданным сидом это тренировка.
question-start-no = Позже
question-start-yes = Начать

## The list of puzzles

puzzles-title = Задачи
puzzles-rule = В каждой позиции есть выигрыш. Доиграйте без ошибок и получите звезду.
puzzles-tally = Решено { $solved } из { $count }
puzzles-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[other] { $stars } звёзд
    }
puzzles-play = Решать задачу { $number }
puzzles-length =
    В { $length ->
        [one] { $length } ход
        [few] { $length } хода
       *[other] { $length } ходов
    }
puzzles-target = Цель { $target }
puzzles-lower-target = Цель меньше
puzzles-higher-target = Цель больше
puzzles-set = Набор { $set }
puzzles-previous-set = Предыдущий набор
puzzles-next-set = Следующий набор
puzzles-classic = Классика
puzzles-dealt = Раздачи
puzzles-dealing = Раздаём задачи…
puzzles-spoken-group = { $topic }. { $tally }
puzzles-spoken-open =
    Задача { $number }, выигрыш в { $length ->
        [one] { $length } ход
        [few] { $length } хода
       *[other] { $length } ходов
    }
puzzles-spoken-solved = Задача { $number }, решена
puzzles-spoken-starred = Задача { $number }, решена с первого раза
puzzles-printed-group = { $topic }. { $tally }:
puzzles-printed-key = Знак + отмечает решённую задачу, а * — решённую с первого раза.

## The idea behind a puzzle

idea-land = Точно в цель
idea-land-lesson = Закончите раунд точно на цели картой, чьи очки выведут вас вперёд.
idea-pay = Пятёрка вовремя
idea-pay-lesson = Сыграйте пятёрку, пока она проходит, и не потеряете 3 очка.
idea-bust = Победный перебор
idea-bust-lesson = Перебор не даёт очков, но может закончить раунд, пока вы впереди.
idea-shut-out = Заприте пятёрку
idea-shut-out-lesson = Поднимите сумму так, чтобы чужая пятёрка уже не прошла.
idea-squeeze = Без хорошего ответа
idea-squeeze-lesson = Сделайте тихий ход, после которого любой ответ проигрывает.
idea-long-win = До конца
idea-long-win-lesson = До победы далеко. Не упустите её, ход за ходом.

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth = Расчёт на { $depth }
depth-lesson =
    { $depth ->
        [1] Одна карта заканчивает раунд в вашу пользу. Учтите метки и несыгранные пятёрки.
        [2] После верной карты любой ответ заканчивает раунд в вашу пользу.
        [3] Ваша карта, ответ и ещё одна ваша — победная.
        [4] Две ваши карты, два ответа — и раунд выигран.
        [5] Три ваши карты, и каждая готова к любому ответу.
       *[other]
            До победы { $depth ->
                [one] { $depth } карта
                [few] { $depth } карты
               *[other] { $depth } карт
            }, и всё решает первая.
    }

## The set-up

setup-level-prompt = Уровень
setup-mode = Режим
setup-back = ‹ Назад
setup-start = Начать
setup-continue = Продолжить
setup-options = Условия
setup-ranking = Рейтинг
setup-ranking-empty = В этом списке пока никого. Первое место ждёт вас.
setup-saved = Сохранено · { $position }
setup-saved-short = Начата
setup-chosen-seed = С заданным сидом это тренировка, в рейтинг она не идёт.

## The set-up of 21 With Primes

setup-primes-tagline = Дуэль на пяти картах
setup-classic = Классика
setup-classic-tagline = У обоих одни и те же пять карт
setup-summary-target = Цель { $target }
setup-summary-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[other] { $count } раундов
    }
setup-rounds = Раунды
setup-rounds-note = От { $least } до { $most }
setup-rounds-prompt = Раунды, от { $least } до { $most }
setup-primes-easy = Играет на глазок и не думает о вашем ответе.
setup-primes-normal = Думает о вашем ответе, но не бережёт очки.
setup-primes-hard = Считает на четыре карты и редко прощает ошибки.
setup-primes-impossible = Просчитал всю игру и ставит ловушки, даже проигрывая.
setup-house-rules = Свои правила
setup-house-rules-remark = При идеальной игре раунд берёт тот, кто начал. Любое из правил уравняет шансы.
setup-alternate = Начинать по очереди
setup-alternate-note = Жребий лишь в раунде 1
setup-alternate-prompt = Своё правило: начинать по очереди?
setup-target = Цель
setup-target-note = Честнее всего 22–28
setup-target-prompt = Своё правило: цель, от { $least } до { $most }
setup-guide = Учебный раунд
setup-guide-tagline = Вся игра за один короткий раунд
setup-guide-terms = Побеждают по очкам, 21 — лишь конец раунда. Каждый ход вам объяснят.
setup-skip-guide = Сразу к игре
setup-puzzles-tagline = Найдите победную карту
setup-puzzles-terms = Каждая задача — раунд, который ещё можно выиграть. Попыток сколько угодно.

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = Каждый раунд новые карты и метки
setup-daily-deal-tagline = Три раунда, общие для всех
setup-daily-deal-terms = Три раздачи: Лёгкий, Средний и Адский. В зачёт идёт одна попытка в день.
setup-officers-tagline = Восемь столов, от Кока до Адмирала
setup-officers-terms =
    Выиграйте по карте у каждого офицера. В запасе { $lanterns ->
        [one] { $lanterns } фонарь
        [few] { $lanterns } фонаря
       *[other] { $lanterns } фонарей
    }.
setup-officers-opens = Ранг { $rank } — за победу над Адмиралом.
setup-officers-continue = Продолжить поход
setup-rank = Ранг { $rank }
setup-rank-prompt = Ранг
setup-rank-first = Три фонаря, и первые три офицера показывают свой ответ.
setup-rank-no-replies = Офицеры не показывают ответ.
setup-rank-steep = У офицеров карты сильнее, а ответы скрыты.
setup-rank-two-lanterns = Всего два фонаря, карты у офицеров сильнее, ответы скрыты.
setup-rank-perfect = Вдобавок ко всем тяготам офицеры играют безупречно.

## The set-up of Sea Battle

setup-sea-tagline = Флот против флота
setup-battle = Бой
setup-battle-tagline = Расставьте корабли — и огонь
setup-battle-description = Ваш флот против флота компьютера.
setup-sea-easy = Стреляет наобум и добивает неумело.
setup-sea-normal = Ищет в шахматном порядке и добивает найденное.
setup-sea-hard = Считает, как может стоять каждый корабль.
setup-sea-impossible = Считает наперёд и помнит ваши привычки по прошлым боям.
setup-fleet = Флот каждого
setup-ships-note =
    { $length ->
        [one] { $length } клетка
        [few] { $length } клетки
       *[other] { $length } клеток
    }, 0–{ $most }
setup-ships-prompt =
    { $length ->
        [6] Авианосцы (6 клеток), от 0 до { $most }
        [5] Линкоры (5 клеток), от 0 до { $most }
        [4] Крейсеры (4 клетки), от 0 до { $most }
        [3] Эсминцы (3 клетки), от 0 до { $most }
        [2] Подлодки (2 клетки), от 0 до { $most }
        [1] Катера (1 клетка), от 0 до { $most }
       *[other] Корабли длиной { $length }, от 0 до { $most }
    }
setup-ships-limits = Выберите число от 0 до { $most }.
setup-hide-wrecks = Скрыть обломки
setup-hide-wrecks-note = Корабль только называют
setup-hide-wrecks-prompt = Своё правило: скрывать обломки?
setup-rules = Правила
setup-rules-fixed = У вызова свои правила, общие для всех.
setup-custom-description = Выберите флот и каждое правило сами.
setup-fighting = Бой
setup-touching-note = Нет: нельзя и углами
setup-touching-prompt = Могут ли корабли касаться?
setup-turn = Ход
setup-turn-one = Выстрел
setup-turn-again = Подряд
setup-turn-salvo = Залп
setup-habits = Что он узнал
setup-habits-short = Привычки
setup-place-ships = Расставить
setup-challenge = Вызов
setup-challenge-tagline = Потопите флот за 60 выстрелов
setup-challenge-description = Потопите скрытый флот за 60 выстрелов.
setup-challenge-remark = Потопите пять скрытых кораблей за 60 выстрелов. В ответ не стреляют, а победа идёт в рейтинг.
setup-daily = Вызов дня
setup-daily-tagline = Один флот в день, общий для всех
setup-daily-description = Сегодняшний вызов, один на всех.
setup-daily-terms = Сегодня у всех один вызов. В зачёт идёт одна попытка, с первого выстрела или совета. Новый день — в полночь по UTC.
setup-daily-under-way = Ваша попытка уже идёт. Вы вернётесь к ней.
setup-daily-begun = { $name } уже играет сегодняшнюю попытку.
setup-daily-practice-under-way = Сегодняшняя попытка потрачена. Вы вернётесь к тренировке.

## The rules of a battle, each part in a few words

rules-custom = Свои
rules-line = { $name }: { $turn } · { $other }
rules-fleet = Флот { $lengths }
rules-no-ships = без кораблей
rules-turn-one = Выстрел за ход
rules-turn-again = Огонь до промаха
rules-turn-salvo = По числу кораблей
rules-touching = Касаться можно
rules-apart = Касаться нельзя
rules-wrecks-shown = Обломки видны
rules-wrecks-hidden = Обломки скрыты

## Two people: the set-up, the invitation and the curtain

setup-two = Вдвоём
setup-two-tagline = За одним экраном или онлайн
setup-hands = Карты
setup-sea-two-description = Ваш флот против флота друга, за одним экраном или онлайн.
setup-sea-two-remark = За одним экраном расстановку скрывает занавес. Онлайн у каждого свой экран.
invite-question = { $name }, с кем играете?
invite-vacant = Друг
invite-toss = Кто начнёт, решит жребий
invite-title = Игра с другом
invite-device = За одним экраном
invite-device-at-sea = Ходите по очереди. Флоты скрывает занавес.
invite-device-at-cards = Ходите по очереди, сидя за одним столом.
invite-online = Онлайн
invite-online-tagline = Отправьте ссылку или код. У каждого свой экран.
invite-their-game = Партия друга
invite-their-choice = Игру выбирает тот, кто открыл комнату.
invite-network = В вашей сети
invite-network-listens = Компьютер будет ждать подключений в локальной сети по адресу { $address }, пока вы не выйдете из партии.
invite-network-any-browser = Другу нужен только браузер.
invite-network-no-page = Другу тоже нужен Wardroom.
invite-host = Открыть тут
invite-server = На сервере
invite-server-named = Комната будет на { $server }: играйте откуда угодно и хоть несколько дней.
invite-server-unnamed = Чтобы играть откуда угодно и не один день, укажите сервер Wardroom — свой или друга.
invite-server-unknown = Узнаём, есть ли у этого сайта игровой сервер…
invite-server-absent = У этого сайта нет игрового сервера, и комнату не открыть. Играйте за одним экраном или укажите сервер.
invite-open = Открыть комнату
invite-use-device = За одним экраном

## Joining a friend's room, and naming a server

menu-join = К другу
join-title = Есть код?
join-heading = Вход в комнату друга
join-how = Введите шесть букв или вставьте ссылку.
join-looks-on = Код будем искать на { $server }.
join-no-server = Вставьте ссылку друга. Чтобы войти по шести буквам, сначала укажите его сервер.
join-connects = Вы войдёте в комнату { $code } на { $server }.
join-field = Код комнаты или ссылка
join-server = Сервер…
join-confirm = Войти
server-title = Ваш сервер
server-field = Адрес сервера
server-example = Вида https://wardroom.example
server-about = Там открываются комнаты и ищутся коды. Связь с ним нужна, только когда вы открываете комнату или входите в неё. Можно оставить пустым.
server-about-on-page = Там открываются комнаты и ищутся коды. Оставьте пустым, чтобы играть на сервере этой страницы, если он есть.
server-name = Указать сервер
server-change = Сменить сервер
server-save = Готово

## An online room, before its game

room-connecting = Подключение…
room-connecting-text = Вызываем { $server }.
room-open = Комната открыта
room-share = Назовите другу код или отправьте ссылку.
room-share-hosted = Отправьте ссылку другу в вашей сети.
room-code-spelt = Код комнаты: { $letters }.
room-copy = В буфер
room-copied = Готово
room-copy-spoken = Скопировать ссылку на комнату
room-not-copied = Ссылка не скопировалась. Её можно продиктовать.
room-scan = Или наведите телефон
room-scan-no-page = По QR-коду — как войти
room-fleet = { $name } расставляет флот
room-fleet-text = Ваш флот готов. Бой начнётся, как только будет готов и второй.
room-rules = { $title }: { $turn } · { $wrecks }
room-unreachable = Нет связи
room-retrying = Wardroom продолжает вызывать { $server }.
room-missing = Комнаты нет
room-gone = На { $server } этой комнаты больше нет. Возможно, она слишком долго пустовала.
room-full = Комната занята
room-closed = Комната закрыта
room-closed-text = Её закрыли до начала партии, так что никто не выиграл и не проиграл.
room-elsewhere = Открыта в другом месте
room-ended = Комната недоступна
room-play-here = Играть здесь
room-other-code = Другой код
room-try-again = Повторить
room-close = Закрыть комнату
room-leave = Уйти
room-menu = В меню
room-seat-own = Вы · { $state }
room-seat-free = Ждём гостя
room-where = Где она
room-where-server = На сервере { $server }.
room-where-hosted = На этом компьютере, по адресу { $server }, пока вы не уйдёте.
room-who = Кто войдёт
room-who-text = Место займёт первый, кто придёт по ссылке или коду. Учётная запись не нужна.
room-leaving = Если уйти
room-leaving-server = Занятое место останется за вами. Вернуться можно кнопкой «Продолжить» в меню.
room-leaving-hosted = Партия остановится и сохранится. «Продолжить» в меню откроет её снова.
curtain-heading = { $name } берёт устройство
curtain-first = { $other }, отвернитесь, пока { $name } расставляет флот.
curtain-second = Первый флот скрыт. { $other }, отвернитесь, пока { $name } расставляет второй.
curtain-tossed = По жребию бой начинает { $name }
curtain-swapped = Теперь бой начинает { $name }
curtain-whole = { $heading }. { $text } { $start }.
curtain-open = Я { $name }: открыть занавес
curtain-key = { $key } открывает занавес.
curtain-menu = Меню

## The set-up of Battleboats

setup-battleboats = Морская охота
setup-battleboats-tagline = Соло, со спецсредствами
setup-boats-tagline =
    { $boats ->
        [one] { $boats } корабль
        [few] { $boats } корабля
       *[other] { $boats } кораблей
    }, поле { $side } × { $side }
setup-boats-remark = Потопите скрытый флот как можно быстрее.
setup-boats-mode =
    { $boats ->
        [one] { $boats } корабль
        [few] { $boats } корабля
       *[other] { $boats } кораблей
    } на поле { $side } × { $side }. Ракета, дрон и координаты — по { $uses ->
        [one] { $uses } разу
        [few] { $uses } раза
       *[other] { $uses } раз
    }.

## The help

help-title = Как играть
help-page = Стр. { $page } из { $pages }
help-page-spoken = Страница { $page }: { $title }
help-previous = Назад
help-guide = Сыграть учебный раунд

## The help's pictures

help-adds = сумма +{ $value }
help-scores = очки +{ $points }
help-you = Вы
help-computer = ПК
help-total = Сумма { $total }
help-total-bust = { $total } перебор
help-most-points = Побеждают по очкам
help-only-ends = { $target } — лишь конец раунда
help-penalty = Осталась пятёрка: −3
help-bonus = Победа в раунде: +5
help-target = Цель — { $target }
help-take-tile = Возьмите карту
help-move-mark = Или только метку
help-medal-shots =
    За { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[other] { $count } выстрелов
    }
help-medal-turns =
    { $mode }: { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = Суть игры
help-example = Пример раунда
help-primes-goal = Побеждают по очкам, а 21 лишь заканчивает раунд.
help-primes-goal-text = Вы с компьютером по очереди кладёте по карте. Каждая даёт очки тому, кто её сыграл, и увеличивает общую сумму. За 21 ничего не дают: главное — быть впереди к концу раунда.
help-tiles = Карты
help-tiles-gist = Младшие карты дают больше очков.
help-tiles-text = В каждом раунде у вас и у компьютера эти пять карт, в открытую. Кто начнёт, решает жребий. Дальше вы по очереди кладёте по карте, пасовать нельзя. Её номинал идёт в сумму, а очки — тому, кто её сыграл.
help-winning = Победа
help-winning-gist = Раунд кончается, когда сумма дойдёт до 21 или выше.
help-winning-text = У кого осталась пятёрка, тот теряет 3 очка. Кто набрал больше, выигрывает раунд и получает ещё 5; при равенстве — никто. Играются все раунды, и партию берёт тот, кто выиграл их больше. Поровну — ничья.
help-round-gist = Вы начинаете и побеждаете 19:7.
help-round-text = Ваши 3, 5, 1 и 2 дают 14 очков. У компьютера 1, 7 и 2 дают 10, минус 3 за оставшуюся пятёрку. У вас больше, и вы получаете бонус: 5 очков.
help-bust = Перебор
help-bust-gist = Карта, с которой сумма больше 21, завершает раунд и не даёт очков.
help-bust-text = Перебор разрешён всегда, и пятёрка с перебором считается сыгранной. Здесь вы перебираете нарочно и побеждаете 4:3 без учёта бонуса, ведь компьютер остался с пятёркой.
help-house-rules = Свои правила
help-house-rules-gist = При идеальной игре побеждает тот, кто начал.
help-house-rules-text = Чтобы уравнять шансы, начинайте по очереди — тогда жребий нужен лишь в первом раунде — или выберите другую цель, от 15 до 30. При целях от 22 до 28 идеальная игра даёт ничью.
help-dealt = Раздачи
help-dealt-gist = Каждому сдают свои пять карт, в открытую.
help-dealt-text = Остальное как в «Классике», но цель — от 23 до 30. У компьютера можно выиграть любую раздачу. Монета на карте показывает её цену сейчас, а «Прикинуть» даёт примерить ходы обеих сторон. Раздача дня — три таких раунда, общие для всех.
help-marks = Метки
help-marks-gist = Метка даёт бонус, если сыграть карту в нужный момент.
help-marks-text = За перебор бонуса нет, а у первой карты раунда нет предыдущей.
help-officers = Офицеры
help-officers-gist = Победите восьмерых офицеров, пользуясь их привычками.
help-officers-text = Стол — это два раунда; его берёт больший итог, без 5 очков за раунд. Поражение гасит один из трёх фонарей, ничья ничего не стоит; в обоих случаях стол переигрывают. Советов три, отмены нет. Победа над Адмиралом открывает новый ранг.
help-chest = Сундук
help-chest-gist = С каждым взятым столом ваш сундук богаче.
help-chest-text = Возьмите карту офицера или перенесите её метку на свою карту без метки. Перед раундом соберите руку из сундука: пять разных номиналов, включая пятёрку. Старших офицеров начальными картами не одолеть.
help-sea-goal = Потопите весь флот врага раньше, чем он ваш.
help-sea-goal-text = Вы с компьютером прячете одинаковые флоты на полях 10 × 10 и по очереди стреляете по клеткам. Корабль тонет, когда подбиты все его клетки. Компьютер ваших кораблей не видит.
help-battle = Бой
help-battle-gist = Вы начинаете, а дальше — по выстрелу за ход, даже при попадании.
help-battle-text = Корабли стоят по горизонтали или вертикали и могут касаться, но не пересекаться. Повторный выстрел по клетке не принимается и ничего не стоит. Бой идёт до гибели одного из флотов.
help-battle-caption = Два корабля борт о борт, два промаха, попадание и обломки.
help-line-gist = Два попадания рядом показывают, как стоит корабль.
help-line-text = Вы попали в D2, промахнулись выше, в D1, и попали в E2 — значит, пробуйте C2 и F2. Когда подбита последняя клетка, корабль тонет: его называют и показывают. Если обломки скрыты, только называют, как на бумаге.
help-line-caption = Бейте с любого конца линии.
help-rule-sets = Другие правила
help-rule-sets-gist = Играйте как в детстве или соберите свои правила.
help-rule-sets-text = До сих пор речь шла о правилах Wardroom. В «Классике» флот из настольной игры — 5, 4, 3, 3 и 2, а обломки скрыты. Русские правила и «Залп» — дальше. Можно поменять и что-то одно: флот, касания, ход или обломки.
help-russian = Русские правила
help-russian-gist = Корабли не касаются, а стреляют до промаха.
help-russian-text = Во флоте один четырёхпалубный, два трёхпалубных, три двухпалубных и четыре катера. Касаться нельзя даже углами, поэтому клетки вокруг обломков отмечаются как пустые и стрелять по ним нельзя. Ранили или убили — стреляйте ещё.
help-russian-caption = Точки — пустая вода вокруг обломков.
help-salvo = Правила «Залп»
help-salvo-gist = Вы стреляете разом, по выстрелу с каждого уцелевшего корабля.
help-salvo-text = Флот как в «Классике»: сначала выстрелов пять, а с потерей корабля — на один меньше. Наведите их на разные клетки; до залпа любой можно снять. Результаты объявят в порядке наводки. Обломки скрыты.
help-salvo-caption = Пять выстрелов: два добивают, три ищут.
help-two-people = С другом
help-two-at-sea-gist = Играйте с другом за одним экраном или онлайн, по любым правилам.
help-two-at-sea-text = За одним экраном расстановку скрывает занавес, а потом на полях видны только выстрелы и обломки. Для игры онлайн отправьте другу ссылку или код комнаты; партия сохраняется и может идти днями. Кто начнёт, решает жребий, в реванше — наоборот. Советов нет, сдаться может любой.
help-two-at-cards-gist = Играйте с другом в «Раздачи» или «Классику», рядом или онлайн.
help-two-at-cards-text = Кто начнёт, решает жребий, дальше — по очереди. При идеальной игре любая раздача — ничья. Советов нет, сдаться может любой. За одним экраном отмена возвращает одну карту. Для игры онлайн отправьте другу ссылку или код комнаты; партия сохраняется и может идти днями. Счёт встреч — в журнале.
help-challenge = Вызов
help-challenge-gist = Флота у вас нет, есть 60 выстрелов на пять кораблей.
help-challenge-text = В них 6, 5, 4, 3 и 2 клетки, победить можно и 60-м выстрелом. Победа идёт в рейтинг: выше тот, у кого меньше выстрелов, а при равенстве — кто раньше. Партия с советом, из файла или с вашим сидом — тренировка, вне рейтинга. Отмены нет.
help-boats-goal = Потопите скрытый флот за наименьшее число ходов.
help-boats-goal-text = В «Стандарте» 5 кораблей на поле 8 × 8, в «Эксперте» — 10 на поле 12 × 12. В ответ не стреляют. У вас три спецсредства: по разу в «Стандарте» и по два в «Эксперте».
help-hunt = Охота
help-hunt-gist = Выстрел стоит хода и выстрела, спецсредство — только хода.
help-hunt-text = Корабли стоят по горизонтали или вертикали и могут касаться. Клетка — это (x,y): столбец, затем строка, от (0,0) слева вверху. Партия с советом — тренировка, вне рейтинга.
help-hunt-caption = Промах в (2,0) и попадание в (3,2).
help-missile = Ракета
help-missile-gist = Она накрывает квадрат 3 × 3 вокруг цели.
help-missile-text = Клетки за краем поля не в счёт. Она может накрыть уже обстрелянные клетки и потопить несколько кораблей сразу.
help-missile-caption = Ракета по (2,2) накрывает от (1,1) до (3,3): два попадания.
help-drone = Дрон и координаты
help-drone-gist = Они находят корабли, но топить всё равно вам.
help-drone-text = Дрон считает в строке или столбце клетки с кораблями, включая подбитые и потопленные. Координаты отмечают самый короткий из уцелевших и ещё не отмеченных кораблей.
help-drone-caption = Если в строке 1 насчитано 3, остальное в ней — вода. Ниже — отмеченный корабль.
help-medals = Медали
help-medals-gist = Чем быстрее потопите флот, тем выше медаль.
help-medals-text = В «Вызове» и «Морской охоте» есть нормы на золото, серебро и бронзу, выведенные из игры самого компьютера. После партии вы узнаете, как с тем же флотом справился «Сложный».
help-at-table = За столом
help-at-table-gist = Щёлкните карту, перетащите её на стол или нажмите её цифру.
help-at-table-text = Первое касание поднимает карту, второе — играет. Работают и стрелки с Enter. Карта с перебором помечена. «Совет» покажет лучшую карту и объяснит почему, «Отмена» вернёт вашу последнюю карту в раунде, «Меню» — пауза. Каждый ход сохраняется.
help-at-chart = В море
help-at-chart-gist = Стреляйте щелчком по клетке или стрелками и Enter.
help-at-chart-text = Первое касание наводит, второе — стреляет. «Совет» покажет шанс на корабль в каждой клетке, «Меню» — пауза. Каждый ход сохраняется.
help-at-chart-powers = Спецсредство сначала выберите кнопкой или цифрой. У дрона их две: для строки и для столбца.

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = Попутного ветра!
terminal-prompt-with-usual = { $prompt } [{ $usual }]:
terminal-yes-or-no = Ответьте { "yes" } или { "no" }.
terminal-yes-words = да д
terminal-no-words = нет н
terminal-after-game = { $offer }? Или введите { "review" }
terminal-aside = { $offer }: введите { $keyword }.
terminal-yes-no-or-review = Ответьте { "yes" } или { "no" } либо введите { "review" }.
terminal-undone = Ваша последняя карта и ответ на неё возвращены.
terminal-undone-for-two = Последняя карта возвращена.
terminal-menu-prompt = Ваш выбор:
terminal-menu-saves =
    { $count ->
        [0] Другие действия с сохранённой партией
       *[other] Другие сохранённые партии: { $count }
    }
terminal-menu-habits = Привычки: что «Адский» знает о вас на море
terminal-menu-daily = { $title } ({ $state })
terminal-menu-open-room = Друг: открыть комнату для игры онлайн
terminal-menu-join-room = Войти: занять место в комнате друга по ссылке или коду
terminal-menu-guide = Учебный раунд: освоить «21 и простые» за игрой
terminal-register = { $rule } Чтобы вернуться в меню, введите { "m" }.
terminal-register-prompt = Ваше имя:
terminal-register-prompt-suggesting = Ваше имя [{ $suggestion }]:
terminal-register-help = { $rule } Введите своё либо { "menu" } или { "quit" }.
terminal-saves = Ваши сохранённые партии, начиная с новых:
terminal-saves-line = { $title }: { $detail }
terminal-saves-prompt = Номер партии, чтобы продолжить, «{ "give up" } 1» или { "menu" }:
terminal-saves-limits = Выберите от 1 до { $count } или бросьте партию, например: { "give up" } 1
terminal-saves-over = Эта партия уже окончена.
terminal-puzzles-tally = { $name }. { $tally }, { $stars }.
terminal-puzzles-prompt = Номер задачи, { "target" } N или { "dealt" } (раздачи)
terminal-puzzles-dealt-prompt = Номер задачи, { "set" } N или { "classic" }
terminal-puzzles-no-such-set = Набор — число от 1 до { $most }, например: { "set" } 2
terminal-puzzles-limits = Выберите задачу от 1 до { $count } или другой список, например { "target" } 24 или { "set" } 2.
terminal-setup = Enter оставляет ответ в скобках, { "m" } возвращает в меню.
terminal-setup-newcomer = Побеждают по очкам, а 21 лишь заканчивает раунд. Для учебного раунда введите { "m" }, затем { "g" }.
terminal-setup-newcomer-dealt = Побеждают по очкам, а цель лишь заканчивает раунд. Для учебного раунда введите { "m" }, затем { "g" }.
terminal-setup-free-hints = В походе нет отмены, а советы (их { $hints }) не делают его тренировкой.
terminal-setup-game = Игра
terminal-setup-limits = Выберите от 1 до { $count } или введите название.
terminal-setup-other-rules = Другие правила
terminal-setup-other-rules-description = Классика, русские, залп или свои, против компьютера.
terminal-help-guide = Для учебного раунда «21 и простые» введите { "g" } в меню.
terminal-help-value = Номинал
terminal-help-points = Очки
terminal-help-side = Кто
terminal-help-tile = Карта
terminal-help-total = Сумма
terminal-help-you = вы
terminal-help-computer = ПК

## Two people at the terminal

terminal-friend-prompt = Имя друга:
terminal-friend-prompt-suggesting = Имя друга [{ $suggestion }]:
terminal-friend-online = Это партия за одним экраном. Для игры онлайн введите { "m" }, затем { "f" }.
terminal-friend-help = Введите имя второго игрока, { "menu" } или { "quit" }.
terminal-curtain-prompt = { $name }, введите { "ready" }, когда экран виден только вам:
terminal-curtain-again = Введите { "ready" }, чтобы расставить флот, либо { "menu" } или { "quit" }.
terminal-who-resigns = Укажите, кто сдаётся: { "resign" } { $one } или { "resign" } { $other }.
terminal-head-to-head = { $tally }.
terminal-named-tile = { $name }, карта ({ $tiles }) или { "u" }, { "resign" }, { "?" }, { "m" }, { "q" }:
terminal-named-tile-again = Введите номинал карты или { "undo" } ({ "u" }), { "resign" }, { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-named-dealt-tile = { $name }, карта ({ $tiles }) или { "lay" }, { "marks" }, { "u" }, { "resign" }, { "?" }, { "m" }, { "q" }:
terminal-named-dealt-tile-again = Введите номинал карты, { "lay" } ({ "l" }) для прикидки, { "marks" } для справки о метках либо { "undo" } ({ "u" }), { "resign" }, { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-named-bust = { $name }: карта { $tile } даёт перебор, { $total }.
terminal-named-tile-ends = { $name }: карта { $tile } заканчивает раунд. { $outcome }.
terminal-sea-target = { $title } (бейте сюда)
terminal-sea-named-move = { $progress }, { $name }. Клетка, { "print" }, { "resign" }, { "help" }, { "menu" } или { "quit" }:
terminal-sea-named-salvo =
    { $progress }, { $name }. { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[other] { $count } клеток
    }, { "print" }, { "resign" }, { "help" }, { "menu" } или { "quit" }:
terminal-placing-hide = Enter скроет флот. Или { "r" }, { "u" }, { "c" }:

## Online, at the terminal

terminal-join-prompt = Ссылка на комнату или код:
terminal-server-none = Комнате нужен сервер, доступный вам обоим. Как запустить свой: { "wardroom serve --help" }.
terminal-server-prompt = Адрес сервера:
terminal-server-prompt-suggesting = Адрес сервера [{ $server }]:
terminal-online-calling = Вызываем { $server }
terminal-online-invitation = Комната открыта, её код — { $code }. Отправьте другу эту ссылку:
terminal-online-game = { $title }, комната { $code }. Ваш соперник — { $name }.
terminal-online-tile = Ваша карта ({ $tiles }) или { "signal" }, { "resign" }, { "?" }, { "m" }, { "q" }:
terminal-online-tile-again = Введите номинал карты или { "signal" }, { "resign" }, { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-online-dealt-tile = Ваша карта ({ $tiles }) или { "lay" }, { "marks" }, { "signal" }, { "resign" }, { "?" }, { "m" }, { "q" }:
terminal-online-dealt-tile-again = Введите номинал карты, { "lay" } ({ "l" }) для прикидки, { "marks" } для справки о метках либо { "signal" }, { "resign" }, { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-online-move = { $progress }. Клетка, { "print" }, { "signal" }, { "resign" }, { "help" }, { "menu" } или { "quit" }:
terminal-online-salvo =
    { $progress }. { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[other] { $count } клеток
    }, { "print" }, { "signal" }, { "resign" }, { "help" }, { "menu" } или { "quit" }:
terminal-placing-send = Нажмите Enter, когда будете готовы, или { "r" }, { "u" }, { "c" }:
terminal-online-signals = Введите { "signal" }, а за ним { $names }.
terminal-online-nobody-hears = Друга нет на месте, сигнал он не увидит.
terminal-online-in-review = Сначала закройте разбор: введите { "done" }.
terminal-online-unconfirmed = Сервер не подтвердил ваше последнее действие: возможно, его придётся повторить.
terminal-online-saved = Партия сохранена. Чтобы вернуться к ней, введите { "c" } в меню.
terminal-waiting-guest = Ждём, когда войдёт друг.
terminal-waiting-fleet = Ждём, пока { $name } расставит флот.
terminal-waiting-move = Ждём, пока { $name } сделает ход.
terminal-waiting-rematch = Ждём, пока { $name } примет реванш.
terminal-waiting-how = Пока ждёте, можно ввести { "signal" }, { "resign" }, { "menu" } или { "quit" }.
terminal-waiting-held = Отложено до вашего хода. Чтобы отменить, введите { "clear" }.
terminal-waiting-cleared = На ваш ход больше ничего не отложено.

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = Этот вывод не стереть, поэтому флот не показан.
terminal-blind-echo = Всё введённое останется на экране. Нажмите Enter, и флот встанет наугад, невидимо для всех.
terminal-blind-count = { $title }. Расставлено { $placed } из { $total }.
terminal-blind-diagonal = Корабль стоит не по горизонтали и не по вертикали.
terminal-blind-off-board = Корабль выходит за край поля.
terminal-blind-length = Введена длина { $typed }, а у этого корабля — { $length }.
terminal-blind-touch = Корабль касается другого.
terminal-blind-overlap = Корабль пересекает другой.

## Records

records-title = Журнал: { $name }
records-title-everyone = Общий журнал
records-guest = Гость
records-open = Открыть партию
records-show-player = Показать: { $name }
records-tab-games = Игры
records-tab-results = Итоги
records-tab-progress = Рост
records-tab-rankings = Рейтинг
records-tab-awards = Награды
records-tab-games-note = Все партии с разбором
records-tab-results-note = Победы и серии
records-tab-progress-note = Как растёт мастерство
records-tab-rankings-note = Лучшие из всех
records-tab-awards-note = Ваши заслуги
records-log = Судовой журнал
records-blank = Журнал пока пуст
records-no-games = Партий пока нет. Каждая оконченная сохранится здесь, с разбором.
records-no-results = Партий пока нет. Здесь будут ваши победы и серии на каждом уровне.
records-no-progress = Партий пока нет. Сыграйте несколько, и здесь проляжет ваш курс.
records-play = Сыграть
records-page = { $first }–{ $last } из { $count }
records-previous-games = Предыдущие партии
records-next-games = Следующие партии

## Records: a past game's details, which are listed with dots between them

records-won-in-turns =
    Победа за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }
records-won-in-shots =
    Победа: { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }
records-won = Победа
records-drawn = Ничья
records-lost = Поражение
records-abandoned = Брошена
records-rounds-won = Победа { $won }:{ $lost }
records-rounds-drawn = Ничья { $won }:{ $lost }
records-rounds-lost = Поражение { $won }:{ $lost }
records-rank = ранг { $rank }
records-officers-beaten =
    { $count ->
        [0] без побед
        [one] побеждён { $count } офицер
        [few] побеждено { $count } офицера
       *[other] побеждено { $count } офицеров
    }
records-lanterns =
    горит { $count ->
        [one] { $count } фонарь
        [few] { $count } фонаря
       *[other] { $count } фонарей
    }
records-accuracy = точность { $accuracy }%
records-practice = тренировка
records-no-review = без разбора
records-review = Разбор →

## Records: how many games ended each way

results-won =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
results-drawn = { $count } вничью
results-lost =
    { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
       *[other] { $count } поражений
    }
results-abandoned =
    { $count ->
        [one] { $count } брошена
        [few] { $count } брошены
       *[other] { $count } брошено
    }
results-practice =
    { $count ->
        [one] { $count } тренировка
        [few] { $count } тренировки
       *[other] { $count } тренировок
    }
results-streak = Серия { $streak }, рекорд { $best }
head-to-head-leads =
    { $drawn ->
        [0] { $leader } — { $other }, { $won }:{ $lost }
       *[other] { $leader } — { $other }, { $won }:{ $lost }, ничьих: { $drawn }
    }
head-to-head-level =
    { $drawn ->
        [0] { $one } и { $other } идут вровень, { $won }:{ $won }
       *[other] { $one } и { $other } идут вровень, { $won }:{ $won }, ничьих: { $drawn }
    }
results-title = По играм и уровням
results-total-played = Партий
results-total-won = Побед в зачёт
results-total-streak = Лучшая серия
results-total-spoken = { $label }: { $figure }
results-share-won = { $share } побед
results-previous = Предыдущие итоги
results-next = Следующие итоги
results-spoken = { $counts }. { $form }
results-streak-rule = Серия — это победы подряд. Её прерывают брошенная партия и поражение после совета. Отложенная партия — нет.

## Records: graphs of progress

progress-previous-game = Предыдущая игра
progress-next-game = Следующая игра
progress-accuracy = Точность, %; кольцо — тренировка
progress-accuracy-since = Точность с { $date }, %; кольцо — тренировка
progress-officers = Взято столов; кольцо — тренировка
progress-officers-since = Взято столов с { $date }; кольцо — тренировка
progress-shots = Выстрелов до победы; кольцо — тренировка
progress-shots-since = Выстрелов до победы с { $date }; кольцо — тренировка

## Rankings

ranking-title-challenge = Рейтинг «Вызова»
ranking-title-daily = Вызовы дня
ranking-title-daily-deal = Раздачи дня
ranking-title-bests = Лучшие · { $game }
ranking-places = Доска почёта
ranking-tries = По дням
ranking-free = Свободно
ranking-practice = Тренировка
ranking-begun = Начато
ranking-out-of-shots = Нет снарядов
ranking-place = Место { $place }: { $score }, { $name }, { $date }.
ranking-try = { $score }, { $name }, { $date }.
ranking-latest = { $title }. { $line }
ranking-no-tries = Попыток пока нет.
ranking-no-wins = Побед в зачёт пока нет. Первое место свободно.
ranking-more-in-records = Весь список ({ $count }) — в журнале.
ranking-previous = Предыдущий рейтинг
ranking-next = Следующий рейтинг
ranking-previous-places = Предыдущие места
ranking-next-places = Следующие места

## Records in the terminal

terminal-ranking-empty = Побед пока нет.
terminal-ranking-latest = эта партия
terminal-ranking-more = и ещё { $count }
terminal-results-title = Итоги: { $name }
terminal-records-no-games = Партий пока нет.
terminal-records-prompt = Номер партии для разбора или Enter, чтобы идти дальше:
terminal-records-prompt-all = Номер партии для разбора, { "all" } для полных рейтингов или Enter:
terminal-records-answers = Введите номер из списка или нажмите Enter.
terminal-records-no-review = У этой партии нет разбора.

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = Первая победа
honour-first-challenge = Первый вызов взят
honour-first-daily = Первый вызов дня
honour-first-daily-deal = Первая раздача дня
honour-first-campaign = Первый поход пройден
honour-first-standard = «Стандарт» покорён
honour-first-expert = «Эксперт» покорён
honour-first-win-at = «{ $level }» покорён
honour-fewest-turns =
    Рекорд: { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }
honour-fewest-shots =
    Рекорд: { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }
honour-streak =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    } подряд
honour-first-place = Лидер рейтинга
honour-place = { $place }-е место в рейтинге

## Commendations

commendations-title = Награды
commendations-count = Получено { $earned } из { $all }
commendations-rule = { $count }. Тренировки не в счёт.
commendations-previous = Предыдущие награды
commendations-next = Следующие награды
commendations-earned = { $title }: { $deed } Получена { $date }.
commendations-unearned = { $title }: { $deed } Ещё не получена.
commendations-fresh = Новая награда
commendations-fresh-of = Новая награда, { $number } из { $count }
commendations-news = Новая награда: { $title }. { $deed }
terminal-commendations-title = Награды: { $name }. { $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = В яблочко
deed-exact-finish = Выиграйте раунд, попав точно в цель.
award-deliberate-bust = Кингстоны
deed-deliberate-bust = Выиграйте раунд намеренным перебором.
award-clean-sweep = Всухую
deed-clean-sweep = Возьмите все раунды в партии от трёх раундов.
award-three-marks = При параде
deed-three-marks = Пусть за раунд сработают три ваши метки.
award-card-sharp = Картёжник
deed-card-sharp = Победите «Адского» в «Раздачах».
award-four-officers = Экватор
deed-four-officers = Закончите поход, победив четырёх офицеров.
award-admiral = Глава стола
deed-admiral = Победите Адмирала.
award-every-lantern = Все огни горят
deed-every-lantern = Победите Адмирала, сохранив все фонари.
award-top-rank = Адмирал флота
deed-top-rank = Победите Адмирала на пятом ранге.
award-forty-shots = Ревущие сороковые
deed-forty-shots = Уложитесь в «Вызове» в 40 выстрелов.
award-eight-hits = Восемь склянок
deed-eight-hits = Попадите восемь раз подряд.
award-last-ship = Один в море
deed-last-ship = Выиграйте бой с одним кораблём из пяти и более.
award-no-ship-lost = Без потерь
deed-no-ship-lost = Выиграйте бой, сохранив весь флот от пяти кораблей.
award-giant-killer = Гроза морей
deed-giant-killer = Победите «Адского» в «Морском бое».
award-four-hits = Одним махом
deed-four-hits = Подбейте четыре палубы одной ракетой в «Охоте».
award-no-powers = На глазок
deed-no-powers = Возьмите медаль в «Охоте» без спецсредств.
award-gold-at-boats = Капитан порта
deed-gold-at-boats = Возьмите золото в «Морской охоте».
award-every-game = Морской волк
deed-every-game = Победите в каждой из трёх игр.
award-both-dailies = Две вахты
deed-both-dailies = Выиграйте обе игры дня в один день.
award-seven-days = Неделя в море
deed-seven-days = Доигрывайте игру дня семь дней подряд.

## A review

review-whole-game = Вся партия
review-place-tile = Раунд { $round }, карта { $tile }
review-place-table = { $officer }, раунд { $round }, карта { $tile }
review-place-move = Ход { $number } из { $total }
review-place-turning = Перелом. { $place }
review-turning-point = Перелом
review-see-whole-game = Вся партия
review-toss-decided = Всё решил жребий
review-start-decided = Всё решил первый ход
review-hands-decided = Всё решили карты
review-win-kept = Победа удержана
review-deal-won = В этой раздаче был верный выигрыш, и ни один ход его не упустил. Отлично.
review-deal-not-won = С такими картами против точной игры раунд было не выиграть. Ошибок не было.
review-table-won = Эти карты могли взять стол, и ни один ход этого не упустил. Отлично.
review-table-not-won = Ошибок не было, но с выбранными картами этот стол было не взять.
review-start-won =
    { $starter ->
        [player] Право первого хода давало верный выигрыш, и он не упущен. Отлично.
       *[computer] Игра вторым номером давала верный выигрыш, и он не упущен. Отлично.
    }
review-start-tied = Этот раунд было не выиграть: при точной игре в нём ничья, и она удержана.
review-start-lost =
    { $starter ->
        [player] Этот раунд было не выиграть. Я ходил вторым и не оставил вам ни одной победной карты. Ошибок не было.
       *[computer] Этот раунд было не выиграть. Я ходил первым и не оставил вам ни одной победной карты. Ошибок не было.
    }
review-turned-mistake = Эта ошибка стоила дороже всех.
review-turned-aim = Здесь точный прицел дал бы больше всего.
review-turned-unwinnable = Впрочем, этот раунд было не выиграть.
review-turned-table-unwinnable = Впрочем, с выбранными картами этот стол было не взять.
review-turned-slip = Это и решило раунд.
review-turned-good-luck = Ошибок не было, всё решала удача, и здесь повезло больше всего.
review-turned-bad-luck = Ошибок не было, всё решала удача, и здесь не повезло больше всего.
review-unwinnable =
    { $count ->
        [1] Раунд { $rounds } при моей игре было не выиграть.
       *[other] Раунды { $rounds } при моей игре было не выиграть.
    }
review-tables-unwinnable =
    С выбранными картами было не взять { $count ->
        [one] { $count } стол
        [few] { $count } стола
       *[other] { $count } столов
    }.
review-accuracy = Точность { $accuracy }%
review-marking = Оценка…
review-marked-so-far = Оценено ходов: { $marked } из { $total }.
review-won =
    { $player } выигрывает партию: { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[other] { $best } лучших ходов
    }, { $fine ->
        [one] { $fine } хороший
        [few] { $fine } хороших
       *[other] { $fine } хороших
    } и { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }.
review-drew =
    { $player } играет вничью: { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[other] { $best } лучших ходов
    }, { $fine ->
        [one] { $fine } хороший
        [few] { $fine } хороших
       *[other] { $fine } хороших
    } и { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }.
review-lost =
    { $player } проигрывает партию: { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[other] { $best } лучших ходов
    }, { $fine ->
        [one] { $fine } хороший
        [few] { $fine } хороших
       *[other] { $fine } хороших
    } и { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }.
review-unfinished =
    Пока что: { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[other] { $best } лучших ходов
    }, { $fine ->
        [one] { $fine } хороший
        [few] { $fine } хороших
       *[other] { $fine } хороших
    } и { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }.
review-accuracy-of-two = Точность: { $name } { $accuracy }%, { $other } { $others }%
review-two-won = { $name } выигрывает партию.
review-two-drew = В партии ничья.
review-grades-of =
    { $name }: { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[other] { $best } лучших ходов
    }, { $fine ->
        [one] { $fine } хороший
        [few] { $fine } хороших
       *[other] { $fine } хороших
    } и { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }.
review-two-win-kept = { $name } с самого начала раунда имеет верный выигрыш и не упускает его.
review-two-tie-held = При точной игре в этом раунде ничья, ею он и кончился.
review-skill = Меткость: упущено { $hits } ожидаемого попадания.
review-good-luck = Удача принесла { $hits } попадания.
review-bad-luck = Невезение отняло { $hits } попадания.
review-paragraph = { $place }. { $heading }. { $comment }
review-paragraph-graded = { $place }. { $heading }. { $grade }. { $comment }
review-spoken = Разбор. { $paragraph }
review-spoken-marking = Разбор. Тренер оценивает партию.
review-share = Поделиться
review-previous-move = Ход назад
review-next-move = Ход вперёд
review-next-mistake = К ошибке
review-try-again = Заново
review-as-practice = тренировка
review-try-again-spoken = Переиграть как тренировку
review-tile-played = Ход
review-tile-computers = Компьютер
review-tile-better = Лучше
review-total-best =
    { $count ->
        [one] { $count } лучший
        [few] { $count } лучших
       *[other] { $count } лучших
    }
review-total-fine =
    { $count ->
        [one] { $count } хороший
        [few] { $count } хороших
       *[other] { $count } хороших
    }
review-total-mistakes =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
review-graph-your-lead = Ваш перевес в раунде при идеальной игре
review-graph-lead-of = { $name }: перевес в раунде при идеальной игре
review-graph-your-table-lead = Ваш перевес за столами при точной игре
review-graph-table-lead-of = { $name }: перевес за столами при точной игре
review-graph-your-hits = Попадания: ваши и компьютера (пунктир)
review-graph-hits-of = Попадания: { $name } и компьютер (пунктир)
review-graph-hits-lead = { $name }: перевес в попаданиях
review-graph-hits-expected = Попадания: на деле и в теории (пунктир)
review-graph-chances = Шанс выстрела в % и лучший (пунктир)

## A review in the terminal

terminal-review-prompt = Разбор: Enter, { "back" }, { "mistake" }, { "turn" }, номер, { "list" }, { "try" }, { "share" } или { "done" }:
terminal-review-commands = Enter — следующий ход. Или введите { "back" }, { "mistake" }, { "turn" } (перелом), номер хода, { "list" }, { "try" } (как тренировку), { "share" } или { "done" }.
terminal-review-prompt-for-two = Разбор: Enter, { "back" }, { "mistake" }, { "turn" }, номер, { "list" }, { "share" } или { "done" }:
terminal-review-commands-for-two = Enter — следующий ход. Или введите { "back" }, { "mistake" }, { "turn" } (перелом), номер хода, { "list" }, { "share" } или { "done" }.
terminal-review-no-mistake = Других ошибок нет.
terminal-review-retry = Эта попытка — тренировка. Чтобы вернуться к разбору, введите { "back" }.
terminal-review-unfinished = Поделиться можно только оконченной партией.

## Sharing a game

share-title = Поделиться партией
share-about = Друг сможет посмотреть партию по ссылке или через «Открыть партию» в журнале. В записи есть имя игрока и дата.
share-about-daily = Она раскрывает игру дня. Если друг её ещё не пробовал, вашу он увидит только после своей.
share-copy-link = Копировать ссылку
share-copy-record = Копировать запись
share-save-file = Сохранить в файл
share-link-copied = Ссылка в буфере обмена.
share-record-copied = Запись в буфере обмена.
share-link-not-copied = Ссылка не скопировалась. Партию можно сохранить в файл.
share-record-not-copied = Запись не скопировалась. Партию можно сохранить в файл.
share-saved = Сохранено как { $file }
share-not-saved = Сохранить не удалось. Партию можно скопировать.

## What Impossible has learned

habits-title = Что он узнал
habits-rule = «Адский» видит ваш флот только после боя. Он целится по вашим привычкам и прячется там, где вы ищете позже всего.
habits-nothing = Он ничего о вас не помнит.
habits-fleets =
    Он помнит { $fleets ->
        [one] { $fleets } флот
        [few] { $fleets } флота
       *[other] { $fleets } флотов
    }.
habits-none-seen =
    Он помнит { $fleets ->
        [one] { $fleets } флот
        [few] { $fleets } флота
       *[other] { $fleets } флотов
    }, но привычек пока не видит.
habits-ships = Ваш флот
habits-shots = Ваш огонь
habits-map-ships = Где он ждёт ваши корабли, в %
habits-map-shots = Где вы ищете сначала, от 0 до 100
habits-forget = Забыть меня
habits-forget-warning = Забытое не вернуть.
habits-forget-yes = Да, забыть
habits-forget-no = Оставить
terminal-habits-forget = Пусть он вас забудет?

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }, тренировка

## The card table: what has just happened

table-who-starts = Кто начнёт?
table-near-wins-toss = По жребию начинаете вы.
table-far-wins-toss = По жребию начинает компьютер.
table-near-starts = Теперь начинаете вы.
table-far-starts =
    { $officer ->
        [none] Теперь начинает компьютер.
       *[other] Теперь начинает { $officer }.
    }
table-dealt = { $round }. { $opening }
table-rewarded = В вашем сундуке новая карта: { $tile }.
table-explained = Компьютер: «{ $reason }»
table-near-played = { $name } играет { $tile } и получает +{ $points }.
table-far-played = Карта { $tile } даёт +{ $points }.

## The card table: how a round stands

table-round-of = Раунд { $round } из { $length }
table-distance-short = ещё { $room }
table-distance-exact = ровно { $total }
table-distance-bust = перебор
table-total-short = Сумма { $total }: до цели { $room }.
table-total-exact = Сумма { $total }: ровно { $total }.
table-total-bust = Сумма { $total }: перебор.
table-five-owed = { $penalty }, если не сыграть 5
table-five-played = 5 сыграна
table-rounds-won = Раунды: { $near } — { $near_won }, { $far } — { $far_won }.

## The card table: on a nameplate, where there is little room

table-plate-points =
    { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
table-plate-rounds = Раунды
table-plate-last = Посл.
table-plate-five-owed = 5 в руке
table-plate-five-missed = Штраф за 5
table-last-tile = Последняя карта: { $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = Побеждают по очкам. { $target } — лишь конец раунда.
table-if-ended = Счёт сейчас
table-both-rounds = За оба раунда
table-working = { $points } − { $loss } =
table-preview-total = Сумма
table-preview-bust = Перебор
table-preview-score = Очки
table-preview-cleared = Снимает { $penalty }
table-preview-owed = { $penalty } за вашу 5
table-lead-tag = Ведёт +{ $margin }
table-lead-tag-final = Победа +{ $margin }
table-lead-near = Вы впереди на { $margin }
table-lead-far = Вы отстаёте на { $margin }
table-lead-level = Счёт равный
table-outcome-won = Победа { $near }:{ $far }
table-outcome-lost = Поражение { $near }:{ $far }
table-outcome-tied = Ничья, по { $near }
table-outcome-hidden = Конец раунда
table-would-win = Если закончить раунд сейчас, { $name } победит с перевесом { $margin }.
table-would-tie = Если закончить раунд сейчас, будет ничья.
table-tile-makes = Ваша { $tile }: очки +{ $points }, сумма { $total }. { $verdict }.
table-tile-busts = Ваша { $tile }: перебор, { $total }. { $verdict }.

## The card table: marks, and an officer's reply

table-new-mark = Новая метка
table-no-mark = Без метки: даёт +{ $points }, если нет перебора.
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = Без бонуса
table-preview-saved = Всё равно +{ $points }
table-preview-far-cleared = Снимает { $penalty }
table-preview-far-owed = { $penalty } за чужую 5
table-tile-fires = Ваша { $tile }: с меткой «{ $mark }» +{ $points }, сумма { $total }. { $verdict }.
table-tile-saved = Ваша { $tile }: перебор, { $total }, но всё равно +{ $points }. { $verdict }.
table-far-tile-makes = Чужая { $tile }: очки +{ $points }, сумма { $total }. { $verdict }.
table-reply = { $name } ответит картой { $tile }: +{ $points }, сумма { $total }. { $then }
table-reply-busts = { $name } переберёт картой { $tile }: +{ $points }. { $then }
table-then-lead = Вы будете впереди на { $margin }.
table-then-trail = Вы отстанете на { $margin }.
table-then-level = Счёт будет равный.
table-typing = Введите вторую цифру для 11 или 13 либо нажмите Enter, чтобы сыграть поднятую карту.
table-badge-reply = ответ
table-badge-new = нов.

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = Прикинуть
laying-take-back = Вернуть
laying-done = Готово
laying-near-next = Прикидка: ходы не в счёт. Попробуйте свою карту.
laying-far-next = Прикидка: ходы не в счёт. Чем ответит { $name }?
laying-over = Здесь раунд кончится. Верните карту и попробуйте иначе.
laying-taken-back = Карта возвращена. Сумма { $total }.
laying-ended = Возвращаемся к раунду.
laying-if-ended = Счёт здесь
laying-ends-here = Здесь конец раунда
laying-near-slot = Ваша карта
laying-far-slot = Чужая карта

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = ПЕРЕБОР
table-bust-at = ПЕРЕБОР { $total }
table-badge-best = лучшая
table-badge-better = лучше
table-badge-play = вот эта
table-badge-best-short = совет
table-badge-play-short = эта
table-badge-wins = победа
table-badge-wins-by = победа +{ $margin }
table-badge-ties = ничья
table-badge-ends = конец
table-badge-ends-round = конец
table-badge-loses = провал
table-badge-loses-by = провал −{ $margin }
table-play-here = Ход сюда
table-played-by = { $name } +{ $points }
table-gauge-total = Сумма
table-gauge-target = Цель { $target }
table-preview-makes = +{ $tile } даёт { $total }
table-preview-busts = +{ $tile }: перебор, { $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = Совет ({ $left })
table-near-turn = Ваш ход
table-thinking = Думает…
table-well-found = Верно!
table-round-over = Конец раунда
table-how-to-play = Щёлкните карту, перетащите её или нажмите её цифру.
table-how-to-play-small = Выберите карту или перетащите на стол.
table-how-to-skip = Щелчок или клавиша — пропустить.
table-how-to-skip-small = Нажмите что угодно, чтобы пропустить.
table-far-tile-pressed = Это карты компьютера. Ваши — внизу.

## The card table: the end of a round

table-round-won = { $name } берёт раунд
table-round-tied = В раунде ничья
table-ended-bust = { $name } делает перебор: { $total }
table-ended-exact = Сумма — ровно { $target }
table-round-verdict = { $headline }. { $ending }.
table-ending = { $ending }.
table-decision = { $ending }. Счёт без бонуса — { $won }:{ $lost }.
table-decision-tied = { $ending }. Бонуса нет.
table-round-no-chance = Против точной игры этот раунд было не выиграть.
table-round-tie-missed = Против точной игры максимумом была ничья. Путь к ней — в разборе.
table-round-win-missed = Этот раунд можно было выиграть. Разбор покажет перелом.
table-tally-tiles = За карты
table-tally-penalty = Штраф за 5
table-tally-bonus = Бонус за победу
table-tally-sum = Итог раунда
table-scored = { $name }: за карты { $tiles }, итого { $sum }.
table-scored-penalty = { $name }: за карты { $tiles }, штраф за пятёрку { $loss }, итого { $sum }.
table-scored-bonus = { $name }: за карты { $tiles }, бонус { $bonus }, итого { $sum }.
table-scored-both = { $name }: за карты { $tiles }, штраф за пятёрку { $loss }, бонус { $bonus }, итого { $sum }.
table-next-round = Новый раунд
table-see-result = К итогам
table-play-a-game = Сыграть

## The card table: the end of a game

table-game-won = { $name } берёт партию
table-game-drawn = В партии ничья
table-game-verdict = { $headline }. { $rounds_won }
table-remark-won = Отлично: уровень «{ $level }» побеждён.
table-game-no-chance = Достойно. Против точной игры проигранные раунды было не выиграть.
table-game-tie-missed = Достойно. Проигранный раунд можно было свести вничью: разбор покажет как.
table-game-win-missed = Славный бой. Проигранный раунд можно было выиграть: разбор покажет как.
table-remark-drawn = Вы на равных с уровнем «{ $level }».
table-remark-shared = Игра шла против уровня «{ $level }».
table-round = Раунд { $round }
table-round-scores = Раунд { $round }: { $near } на { $far }.
table-rematch = Реванш

## The card table: marks, and the daily deal

table-mark-added = Из них { $bonus } — за метку «{ $mark }».
table-mark-saved = Метка «{ $mark }» спасла очки.
table-tally-marks = Метки
table-scored-marks = Из них { $marks } — за метки.
table-remark-daily-won = Отлично. Завтра новая раздача.
table-remark-daily-drawn = Силы равны. Завтра новая раздача.
table-remark-daily-shared = Соперники шли по очереди: Лёгкий, Средний и Адский.

## The card table between two people, who are each called by name

table-two-people = Вдвоём
table-named-wins-toss = По жребию начинает { $name }.
table-named-starts = Теперь начинает { $name }.
table-named-turn = Ходит { $name }
table-named-tiles-pressed = Этими картами играет { $owner }. А ходит { $name }.
table-lead-named = { $name } впереди на { $margin }
table-lead-named-level = Счёт равный
table-outcome-named = { $name } побеждает { $won }:{ $lost }
table-outcome-named-tied = Ничья, по { $score }
table-preview-named-cleared = Снимает { $penalty }
table-preview-named-owed = { $penalty } за пятёрку
table-named-tile-makes = { $name }, карта { $tile }: очки +{ $points }, сумма { $total }. { $verdict }.
table-named-tile-busts = { $name }, карта { $tile }: перебор, { $total }, очки +{ $points }. { $verdict }.
laying-named-next = Прикидка: ходы не в счёт. Чем пойдёт { $name }?
laying-next-slot = Новая карта
table-head-to-head = По партиям: { $tally }
table-by-resignation = Партия сдана
table-remark-resigned = { $name } сдаётся.
table-remark-two-decided = Отличная игра с обеих сторон.
table-remark-two-drawn = Силы равны.
table-spoken-named-turn = Ходит { $name }: { $tiles }
table-spoken-named-points = Очки: { $near_name } — { $near }, { $far_name } — { $far }.
table-spoken-named-held = { $name }, карта { $tile }, в руке
table-spoken-named-played = { $name }, карта { $tile }, сыграна { $order }-й

## The card table online. $name is the friend's.

table-online = Онлайн
table-waiting-for = Ходит { $name }…
table-friend-tile-pressed = Этими картами играет { $name }. Ваши — внизу.

## The card table, against an officer

table-meet-cook = В гости к Коку
table-meet-cook-detail = Первый из восьми столов
table-plate-officer = { $officer }
table-officer-says = { $officer }: «{ $words }»
table-table-of = Стол { $table } из { $tables }
table-lanterns = Фонари: { $lit } из { $count }
table-plate-sum = Итог стола
table-plate-sum-short = Итог
table-spoken-sum = Итог стола: { $sum }
table-tally-table = Итог стола
table-sums = Итог стола: { $near } — { $near_sum }, { $far } — { $far_sum }.
table-half-led = { $name } впереди на { $margin }
table-half-level = Пока поровну
table-taken = { $name } берёт стол
table-tied = За столом ничья
table-decision-half = { $ending }. Эти очки переходят в раунд 2.
table-decision-table = { $ending }. Разница — { $margin }.
table-cost-nothing = Ничья ничего не стоит. Стол переигрывается.
table-cost-lantern = Гаснет фонарь, остаётся { $lit }.
table-cost-last-lantern = Гаснет последний фонарь.
table-to-reward = Ваш трофей
table-to-coach = К тренеру

## The card table, for a screen reader

table-spoken-turn = Ваш ход: { $tiles }
table-spoken-points =
    { $officer ->
        [none] У вас { $near }, у компьютера { $far }.
       *[other] Очки: вы — { $near }, { $officer } — { $far }.
    }
table-spoken-near-played = Ваша карта { $tile }, сыграна { $order }-й
table-spoken-rounds = Выиграно раундов: { $won }
table-spoken-near-held = Ваша карта { $tile }, в руке
table-spoken-far-held =
    { $officer ->
        [none] Компьютер, карта { $tile }, в руке
       *[other] { $officer }, карта { $tile }, в руке
    }
table-spoken-far-played =
    { $officer ->
        [none] Компьютер, карта { $tile }, сыграна { $order }-й
       *[other] { $officer }, карта { $tile }, сыграна { $order }-й
    }
table-spoken-worth =
    { $card }, сейчас даёт { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
table-spoken-scored =
    { $card }, дала { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
table-spoken-ghost =
    { $card }, только в прикидке, дала бы { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
table-spoken-new-mark = Новая метка. { $explanation }
table-spoken-tally-line = { $label }: { $near } { $near_figure }, { $far } { $far_figure }.

## Dealt hands in the terminal

terminal-target = Цель — { $target }.
terminal-dealt-terms = { $way } ({ $level }). Цель — { $target }.
terminal-column-mark = Метка
terminal-column-now = Даст
terminal-column-makes = Сумма
terminal-mark-and-bonus = { $mark } +{ $bonus }
terminal-lit-key = Метка сработает, если сыграть эту карту следующей.
terminal-new-mark = Новая метка: { $explanation }
terminal-no-marks = Здесь нет карт с метками.
terminal-ask-dealt-tile = Ваша карта ({ $tiles }) или { "lay" }, { "marks" }, { "h" }, { "u" }, { "?" }, { "m" }, { "q" }:
terminal-ask-dealt-tile-again = Введите номинал карты, { "lay" } ({ "l" }) для прикидки, { "marks" } для справки о метках либо { "hint" } ({ "h" }), { "undo" } ({ "u" }), { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-ask-puzzle-tile = Ваша карта ({ $tiles }) или { "lay" }, { "marks" }, { "?" }, { "m" }, { "q" }:
terminal-ask-puzzle-tile-again = Введите номинал карты, { "lay" } ({ "l" }) для прикидки, { "marks" } для справки о метках либо { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-laying-prompt = Карта для прикидки, { "back" } или { "done" }:
terminal-laying-again = Вводите номиналы карт для прикидки. { "back" } вернёт карту, { "done" } — вернёт вас к раунду.
terminal-laying-nothing = Ни одна карта не выложена.
terminal-laid-tile = { $name } { $tile } ({ $worth })
terminal-laid-out = Выложено: { $tiles }.
terminal-laid-lead = { $lead }.

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms = { $name }, цель { $target }.
terminal-reply = Если сыграть { $tile }: { $reply }
terminal-ask-campaign-tile = Ваша карта ({ $tiles }) или { "lay" }, { "marks" }, { "h" } (ещё { $hints }), { "?" }, { "m" }, { "q" }:
terminal-ask-campaign-tile-again = Введите номинал карты, { "lay" } ({ "l" }) для прикидки, { "marks" } для справки о метках либо { "hint" } ({ "h" }), { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
terminal-enter-or-review = Нажмите Enter или введите { "review" }, { "menu" } или { "quit" }.
terminal-officers-to-come = Впереди: { $officers }.
terminal-officer-holds = { $name } держит:
terminal-chest = В вашем сундуке:
terminal-in-hand = в руке
terminal-in-hand-idle = в руке; за этим столом метка не сработает
terminal-spare-idle = в запасе; за этим столом метка не сработает
terminal-spare = в запасе
terminal-chest-letters = Карты в сундуке обозначены буквами от { "a" } до { $last }.
terminal-begin-prompt = Нажмите Enter, чтобы начать, или введите { "marks" }:
terminal-begin-again = Пока вы не выиграли карту, ваша рука — весь сундук. Нажмите Enter, чтобы начать.
terminal-hand-prompt = Enter — начать, буква запасной карты — взять её в руку, или { "marks" }:
terminal-hand-again = Введите букву запасной карты и букву той, которую она заменит, или пять букв всей руки.
terminal-already-in-hand = Эта карта уже у вас в руке.
terminal-swap-for-which = В руке нет карты { $value } для замены. Введите букву ещё раз, а за ней — букву карты, которую убрать.
terminal-reward-take = Введите номинал нужной карты.
terminal-reward-take-or-move = Введите номинал карты, чтобы взять её. Чтобы перенести только метку, добавьте букву карты без метки из сундука, например: { $example }
terminal-reward-prompt = Ваш трофей или { "marks" }:
terminal-reward-no-tile = У офицера нет такой карты. Выберите { $tiles }.
terminal-reward-unmarked = На карте { $value } у офицера нет метки.
terminal-reward-marked = На вашей карте { $value } уже есть метка.
terminal-setback-prompt = Нажмите Enter, чтобы переиграть стол, или введите { "review" }:

## The card table in the terminal

table-round-and-total = { $round }. { $total }
table-column-score = Очки
table-column-won = Побед
table-column-carried = Раунд 1
table-column-last = Ход
table-column-tiles = Карты
table-bust-warning = Ваша { $tile } даёт перебор: { $total }.
table-tile-ends = Ваша { $tile } заканчивает раунд. { $outcome }.
table-ask-tile = Ваша карта ({ $tiles }) или { "h" }, { "u" }, { "?" }, { "m" }, { "q" }:
table-ask-tile-again = Введите номинал карты или { "hint" } ({ "h" }), { "undo" } ({ "u" }), { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
table-ask-go-on = Нажмите Enter, чтобы продолжить, или введите { "review" }:
table-ask-again-round-over = Раунд окончен. Нажмите Enter или введите { "review" }, { "undo" }, { "menu" } или { "quit" }.
table-ask-again-game-over = Партия окончена. Нажмите Enter или введите { "review" }.

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = Ранг { $rank } · стол { $table } из { $tables }
campaign-lanterns = Фонари: { $lit } из { $all }
campaign-hints =
    { $hints ->
        [0] Советов нет
        [one] Ещё { $hints } совет
        [few] Ещё { $hints } совета
       *[other] Ещё { $hints } советов
    }
campaign-brief =
    Ранг { $rank } · { $hints ->
        [one] { $hints } совет
        [few] { $hints } совета
       *[other] { $hints } советов
    }
campaign-in-prose = Ранг { $rank }, стол { $table } из { $tables }. Горит фонарей: { $lit } из { $all }. Осталось советов: { $hints }.
campaign-stop-beaten = { $name }: стол взят.
campaign-stop-next = Следующий соперник — { $name }, цель { $target }.
campaign-stop-last = { $name } гасит ваш последний фонарь.
campaign-stop-ahead = { $name } ещё впереди.
campaign-officer = { $name }
campaign-facing = Перед вами { $name }, цель — { $target }.
campaign-says = { $name } говорит: «{ $words }»
campaign-plaque-target = Цель { $target }
campaign-plaque-won = Победа { $near }:{ $far }
campaign-plaque-lost = Проигрыш { $near }:{ $far }
campaign-plaque-tied = Ничья { $near }:{ $far }

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = За этим столом она не сработает.
campaign-you-start = Раунд { $round } из { $rounds }: начинаете вы.
campaign-officer-starts = Раунд { $round } из { $rounds }: начинает { $name }.
campaign-sum-ahead = Вы ведёте { $near }:{ $far }.
campaign-sum-behind = Вы уступаете { $near }:{ $far }.
campaign-sum-level = Поровну, по { $near }.
campaign-begin = Начать раунд { $round }
campaign-table-won = Вы берёте стол, { $near }:{ $far }.
campaign-take = Взять карту { $value }
campaign-move-mark = «{ $mark }» на вашу { $value }
campaign-rewarded = В вашем сундуке новая карта: { $tile }.

## A campaign: a table that is lost or tied

campaign-table-lost =
    { $name } берёт стол, { $far }:{ $near }. Гаснет фонарь, но { $lit } ещё { $lit ->
        [one] горит
        [few] горят
       *[other] горят
    }.
campaign-table-tied = За столом ничья, по { $near }. Вы ничего не теряете.
campaign-again = Переиграть стол
campaign-coach-tile-title = Перелом в раунде { $round }
campaign-coach-opening = Вы начали с карты { $played }.
campaign-coach-moment = При сумме { $total } вы сыграли { $played }.
campaign-coach-reply = На карту { $better } { $name } отвечает картой { $reply }, и вы могли взять стол с перевесом { $lead }.
campaign-coach-ending = Карта { $better } закончила бы раунд, и вы могли взять стол с перевесом { $lead }.
campaign-coach-hand-title = Всё решил выбор руки на раунд { $round }
campaign-coach-hand = С другими картами из сундука вы могли взять стол с перевесом { $lead }.
campaign-coach-hand-listed = Вот они: { $tiles }.
campaign-coach-hopeless-title = Дело не в вашей игре
campaign-coach-hopeless = Никакие карты из вашего сундука не взяли бы этот стол.
campaign-coach-eased = Поэтому { $name } берёт карты, которые вам по силам.
campaign-exhibit-before = Чужой ход
campaign-exhibit-played = Ваш ход
campaign-exhibit-better = Лучше
campaign-exhibit-reply = Ответ

## A campaign: its end

campaign-won = Кают-компания ваша, { $name }
campaign-lost = Последний фонарь погас
campaign-headline = { $headline }.
campaign-tale-won = Восемь офицеров встают, и Адмирал уступает вам место во главе стола.
campaign-tale-flawless = Восемь офицеров побеждены, и все фонари горят. На флоте об этом будут говорить годами.
campaign-tale-highest = Восемь безупречных игроков, и вы победили всех. Выше ранга нет.
campaign-tale-first = Коку когда-то проигрывал каждый офицер. Ваше место вас дождётся.
campaign-tale-lost = Остановить вас сумел лишь { $name }, и кают-компания пьёт за ваше здоровье.
campaign-figure = { $count } { $caption }.
campaign-figure-beaten =
    { $count ->
        [one] стол взят
        [few] стола взято
       *[other] столов взято
    }
campaign-figure-points =
    { $count ->
        [one] очко набрано
        [few] очка набрано
       *[other] очков набрано
    }
campaign-figure-marks =
    { $count ->
        [one] метка сыграла
        [few] метки сыграли
       *[other] меток сыграло
    }
campaign-rank-open = Открыт ранг { $rank }.
campaign-hardship-replies = Там офицеры не показывают ответ.
campaign-hardship-ladder = Там у офицеров карты сильнее.
campaign-hardship-lanterns = Там у вас всего два фонаря.
campaign-hardship-perfect = Там все офицеры играют безупречно.
campaign-anew = Новый поход
campaign-next-rank = Начать ранг { $rank }

## A campaign in the window

campaign-hand = Ваша рука
campaign-reward = Ваш трофей
campaign-reward-detail = { $name } отдаёт карту или её метку.
campaign-chest = Ваш сундук
campaign-chest-count =
    Всего { $tiles ->
        [one] { $tiles } карта
        [few] { $tiles } карты
       *[other] { $tiles } карт
    }
campaign-chest-empty = Здесь хранятся выигранные карты.
campaign-idle = Не сработает
campaign-arriving = { $name } садится за стол.
campaign-two-rounds = Стол берут по итогу двух раундов.
campaign-swap = Выберите замену из сундука.
campaign-swap-with = Выберите, на что сменить карту { $value }.
campaign-choose-reward = Выберите трофей из карт офицера.
campaign-take-or-move = Берите её или укажите свою карту для метки.
campaign-take-tile = Она ляжет в сундук, для любой будущей руки.
campaign-take-twin = Точно такая карта в сундуке уже есть.
campaign-keeps-mark = Метка останется на вашей { $value } навсегда.
campaign-up-next = Дальше — { $name }, цель { $target }.
campaign-no-reward = Выберите трофей
campaign-wait = Минутку
campaign-coach-thinks = Тренер разбирает стол.
campaign-card-theirs = Карта офицера { $tile }.
campaign-card-held = Ваша карта { $tile }, в руке.
campaign-card-spare = Ваша карта { $tile }, в сундуке.
campaign-card-shown = { $caption }: { $tile }.
campaign-their-hand = Карты офицера: { $tiles }.
campaign-own-hand = Ваша рука: { $tiles }.
campaign-keys-reach = Перейти к карте, прочесть метку
campaign-keys-pick = Выбрать карту для замены или как трофей

## The guided round and the puzzles, in which the computer speaks

lesson-guide = Учебный раунд
lesson-goal = Побеждают по очкам
lesson-guide-goal = Побеждают по очкам, а 21 лишь заканчивает раунд. Сыграйте тройку: сумма вырастет на 3, а вы получите 3 очка.
lesson-guide-scored = Вам 3 очка. Мой ход.
lesson-guide-five = Моя 7 дала лишь 1 очко: младшие карты дороже. Несыгранная 5 отнимает 3 очка. Сыграйте 7, чтобы моя 5 уже не прошла.
lesson-guide-crowded = Теперь обе пятёрки не проходят. Мой ход.
lesson-guide-search = Я впереди на 2. Больше 21 — перебор: карта сыграна, очков не даёт, раунд окончен. Одна из ваших карт побеждает. Какая?
lesson-guide-moral = Верно! Перебором вы сбросили пятёрку, а я остался со своей. Вот и вся игра: теперь сразитесь со мной на «Лёгком».
lesson-puzzle = Задача { $number }
lesson-puzzle-task = Цель — { $target }. Лишь одна карта побеждает при любом моём ответе. Найдите её и доиграйте.
lesson-puzzle-long-task = Цель — { $target }. У вас верный выигрыш, но до него далеко. Доведите дело до конца.
lesson-puzzle-depth-task =
    { $depth ->
        [1] Цель — { $target }. Одна из ваших карт побеждает сразу. Найдите её, помня о метках.
       *[other]
            Цель — { $target }. Побеждает лишь одна карта, и считать надо на { $depth ->
                [one] { $depth } карту
                [few] { $depth } карты
               *[other] { $depth } карт
            } вперёд.
    }
lesson-puzzle-on-course = Хорошо. Посмотрим, что я могу.
lesson-puzzle-play-on = Мой лучший ответ — { $reply }. Выигрыш всё ещё ваш: доиграйте.
lesson-solved = Решено!
lesson-prize-star = С ходу!
lesson-solved-first-try = С первого раза — звезда!
lesson-ended-on-target = Ваша { $tile } попадает в цель и побеждает с перевесом { $margin }.
lesson-ended-on-target-five = Ваша { $tile } попадает в цель и побеждает с перевесом { $margin }: я остался с пятёркой.
lesson-ended-by-bust = Ваша { $tile } даёт перебор и побеждает с перевесом { $margin }.
lesson-ended-by-bust-five = Ваша { $tile } даёт перебор и побеждает с перевесом { $margin }: я остался с пятёркой.
lesson-ended-by-reply = Выхода не было: моя { $tile } заканчивает раунд, и вы побеждаете с перевесом { $margin }.
lesson-slip =
    { $result ->
        [tie] Не совсем: после вашей { $tile } моя { $reply } удержит ничью.
       *[loss] Не совсем: после вашей { $tile } моя { $reply } победит с перевесом { $by }.
    }
lesson-slip-ends-round =
    { $result ->
        [tie] Не совсем: ваша { $tile } закончит раунд вничью.
       *[loss] Не совсем: ваша { $tile } закончит раунд с моим перевесом { $by }.
    }
lesson-tile-back = Возвращаю вам карту.
lesson-leave = Уйти
lesson-press-next = Нажмите «Далее».
lesson-spoken = { $title }. { $words }
lesson-printed = { $title }: { $words }
lesson-answer = Побеждает карта { $tile }.
lesson-ask-tile = Ваша карта ({ $tiles }) или { "?" }, { "m" }, { "q" }:
lesson-ask-tile-again = Введите номинал карты или { "help" } ({ "?" }), { "menu" } ({ "m" }) или { "quit" } ({ "q" }).
lesson-ask-go-on = Нажмите Enter, чтобы продолжить:
lesson-ask-play = Нажмите Enter, чтобы сыграть партию:

## Either game online. $name is the friend's.

online-title-your-turn = Ваш ход · Wardroom
online-friend = Ваш друг
online-friend-joined = { $name } уже здесь.
online-friend-away = { $name } не в сети. Партия подождёт.
online-friend-back = { $name } снова здесь.
online-connecting = Подключение…
online-connected = Вы на связи.
online-retrying = Нет связи. Пробуем снова…
online-reconnect = Повторить
presence-connected = На связи
presence-connecting = Подключение
presence-lost = Нет связи
presence-away = Не в сети
presence-unknown = Неизвестно
presence-own = Вы: { $state }
presence-friend = { $name }: { $state }
rematch-accept = Принять реванш
rematch-waiting = Ждём…
rematch-offered = { $name } предлагает реванш.
rematch-asked = Вы предложили реванш. Решает { $name }.
rematch-away = { $name } уже не за столом.

## Signals, which are all that friends online can say

signal = Сигнал
signal-title = Сигнал · { $name }
signal-cancel = Закрыть
signal-hello = Привет!
signal-good-luck = Удачи!
signal-well-played = Красиво!
signal-oops = Ой!
signal-thanks = Спасибо!
signal-back-soon = Я скоро.
signal-sent = Ваш сигнал: «{ $words }»
signal-heard = { $name } сигналит: «{ $words }»

## After any game

sequel-new-challenge = Новый вызов
sequel-new-deal = Раздать ещё
sequel-new-game = Новая игра
sequel-rematch-for-two = Реванш: начнёт { $name }
sequel-back-to-review = К разбору
sequel-review-try = Разбор попытки
sequel-shared = Это присланная партия. В вашем журнале её нет.
sequel-shared-practice = Эта присланная партия была тренировкой. В вашем журнале её нет.
sequel-practice = Тренировка не идёт ни в рейтинг, ни в серию.
sequel-next-level = Далее: { $level }

## The sea games

sea-title-battle = Морской бой
sea-title-challenge = Вызов
sea-title-boats = Морская охота
sea-title-rules = Правила: { $name }
sea-title-custom-rules = Свои правила
sea-title-daily = Вызов дня · { $day }

## What came of a move at sea

report-missed =
    { $who ->
        [you] Вы бьёте по { $square }: мимо.
        [computer] Компьютер бьёт по { $square }: мимо.
       *[named] { $name } бьёт по { $square }: мимо.
    }
report-hit =
    { $who ->
        [you] Вы бьёте по { $square }: попадание.
        [computer] Компьютер бьёт по { $square }: попадание.
       *[named] { $name } бьёт по { $square }: попадание.
    }
report-sank =
    { $who ->
        [you] Вы бьёте по { $square }. { $ship } идёт ко дну.
        [computer] Компьютер бьёт по { $square }. У вас тонет { $ship }.
        [friend] { $name } бьёт по { $square }. У вас тонет { $ship }.
       *[named] { $name } бьёт по { $square }. { $owner } теряет корабль: { $ship }.
    }
report-again =
    { $who ->
        [you] Попали — стреляйте ещё.
        [computer] Компьютер стреляет снова.
       *[named] { $name } стреляет снова.
    }
report-salvo =
    { $who ->
        [you] Ваш залп: { $results }.
        [computer] Залп компьютера: { $results }.
       *[named] { $name } даёт залп: { $results }.
    }
salvo-shot-miss = { $square } — мимо
salvo-shot-hit = { $square } — попадание
salvo-shot-sank = { $square } — тонет { $ship }
salvo-tally = { $hits } в цель, { $misses } мимо
salvo-tally-sank = { $tally }, на дне — { $ships }
report-missile =
    Ракета даёт { $hits ->
        [one] { $hits } новое попадание
        [few] { $hits } новых попадания
       *[other] { $hits } новых попаданий
    }.
report-missile-sank =
    Ракета даёт { $hits ->
        [one] { $hits } новое попадание
        [few] { $hits } новых попадания
       *[other] { $hits } новых попаданий
    }, на дне — { $ships }.
report-sunk-ship = { $ship }
report-sunk-ships = { $ships } и { $ship }
report-drone =
    Дрон, { $line }: { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[other] { $count } клеток
    } с кораблями.
report-count =
    { $count ->
        [one] { $count } палуба
        [few] { $count } палубы
       *[other] { $count } палуб
    }
report-marked = Отмечен корабль длиной { $length }, от { $from } до { $to }. Его ещё надо потопить.
report-enemy-last-ship = У врага остался один корабль.
report-own-last-ship = У вас остался один корабль.
report-named-last-ship = { $name } остаётся с одним кораблём.
report-quote-salvo = Компьютер: { $results }. «{ $reason }»
report-quote-miss = Компьютер, мимо: «{ $reason }»
report-quote-hit = Компьютер попал: «{ $reason }»
report-quote-sinking = У вас тонет { $ship }. Компьютер: «{ $reason }»

## The end of a sea game

sea-headline-unfinished = Партия не окончена
sea-headline-battle-won = { $name } побеждает в бою
sea-headline-fleet-sunk = { $name } топит весь флот
sea-headline-out-of-shots = Снаряды кончились
sea-verdict = { $headline }. { $remark }
sea-remark-fleet-lost =
    Компьютер потопил весь флот, сохранив { $afloat ->
        [one] { $afloat } корабль
        [few] { $afloat } корабля
       *[other] { $afloat } кораблей
    }.
sea-remark-fleet-lost-to =
    { $name } топит весь ваш флот, сохранив { $afloat ->
        [one] { $afloat } корабль
        [few] { $afloat } корабля
       *[other] { $afloat } кораблей
    }.
sea-remark-got-away =
    На этот раз враг уходит, сохранив { $afloat ->
        [one] { $afloat } корабль
        [few] { $afloat } корабля
       *[other] { $afloat } кораблей
    }.
sea-remark-turns =
    На это { $turns ->
        [one] ушёл
        [few] ушло
       *[other] ушло
    } { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }.
sea-shots-fired =
    Всего { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }.
sea-remark-shots =
    На это { $shots ->
        [one] ушёл
        [few] ушло
       *[other] ушло
    } { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }.
sea-remark-salvos =
    На это { $salvos ->
        [one] ушёл
        [few] ушло
       *[other] ушло
    } { $salvos ->
        [one] { $salvos } залп
        [few] { $salvos } залпа
       *[other] { $salvos } залпов
    }.
sea-remark-resigned = { $name } сдаётся.
sea-remark-so-far =
    Пока { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }.
sea-margin =
    { $name }: не хватило { $hits ->
        [one] { $hits } попадания
       *[other] { $hits } попаданий
    }.
sea-margin-close =
    Почти! { $name }: не хватило всего { $hits ->
        [one] { $hits } попадания
       *[other] { $hits } попаданий
    }.
sea-sunk-none = Ни один корабль врага не потоплен.
sea-sunk-ships = Потоплены по порядку: { $ships }.
sea-sunk-none-by = { $name }: ни одного потопленного.
sea-sunk-ships-by = { $name }, потоплены по порядку: { $ships }.
sea-sunk-count = Потоплено кораблей врага: { $count }.
sea-sunk-count-by =
    { $name } топит { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[other] { $count } кораблей
    }.
sea-sunk-lengths = Длины потопленных по порядку: { $lengths }.
sea-boats-sunk =
    { $sunk ->
        [0]
            Найдите { $total ->
                [one] { $total } корабль
                [few] { $total } корабля
               *[other] { $total } кораблей
            }.
       *[other] Потоплено { $sunk } из { $total }.
    }
sea-boats-all-sunk = Потоплены все { $total }.
chart-play-again = Ещё раз
chart-ranking = Рейтинг
sea-hits = В цель: { $made } из { $needed }

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = Золото
par-silver = Серебро
par-bronze = Бронза
par-line = { $medal }: { $measure } или меньше.
par-line-missed = { $medal }: { $measure } или меньше, уже не успеть.
par-left = ещё { $count }
par-line-within-reach = { $medal }: { $measure } или меньше, { $left }.
par-won-gold = Это золотая медаль!
par-won-silver = Это серебро. Золото — за { $measure }.
par-won-bronze = Это бронза. Серебро — за { $measure }.
par-won-none = Бронзу дают за { $measure }.
par-benchmark = «{ $level }» потопил этот флот за { $measure }.
par-benchmark-out-of-shots = «{ $level }» на этом флоте остался без снарядов.

## How a sea game stands

chart-status-your-turn = Ваш ход
chart-status-fire = Стреляйте
chart-status-waiting = Берегись…
chart-status-over = Отбой
chart-status-enemy-last = Топите последний
chart-status-own-last = Ваш последний: огонь!
chart-status-one-each = Один на один: огонь!
chart-status-again = Есть! Бейте ещё
chart-status-incoming-again = Снова по нам…
chart-status-named-turn = Ходит { $name }
chart-status-named-again = { $name } бьёт снова
chart-status-named-next = Дальше — { $name }
chart-salvo-number = Залп { $number }
chart-turn-number = Ход { $number }
chart-shot-number = Выстрел { $number }
chart-shots-left =
    Ещё { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[other] { $count } выстрелов
    }
chart-turns-and-shots =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }, { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[other] { $shots } выстрелов
    }
chart-standing-shared = чужая
chart-standing-ranked = в зачёт
chart-standing-practice = тренировка
chart-detail-level = { $level }, { $standing }
chart-detail-wrecks-hidden = { $level }, без обломков
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }, { $standing }
chart-detail-daily = Вызов за { $day }, { $standing }

## The chart's boards

chart-enemy-waters = Воды врага
chart-your-waters = Ваши воды
chart-enemy-fleet = Флот врага
chart-your-fleet = Ваш флот
chart-named-fleet = Флот: { $name }
chart-named-waters = Воды: { $name }
chart-mark-wreck = потоплен
chart-mark-sank = здесь тонет { $ship }
chart-mark-hit = попадание
chart-mark-clear = пусто, рядом обломки
chart-mark-miss = мимо
chart-mark-ship = корабль
chart-mark-untried = не обстреляна
chart-your-square = Ваша { $square }, { $mark }
chart-named-square = { $name }, { $square }, { $mark }
chart-aimed-square = { $square }, выстрел { $number } в залпе
chart-enemy-square = { $square }, { $mark }
chart-scan = Дрон, { $line }: насчитано { $count }
chart-last-shot =
    { $who ->
        [you] Ваш выстрел: { $square }, { $result }
        [computer] Выстрел компьютера: { $square }, { $result }
        [friend] { $name }, выстрел: { $square }, { $result }
        [named] { $name }, выстрел: { $square }, { $result }
       *[nobody] Выстрел: { $square }, { $result }
    }
chart-last-salvo =
    { $who ->
        [you] Ваш залп: { $tally }
        [computer] Залп компьютера: { $tally }
        [friend] { $name }, залп: { $tally }
        [named] { $name }, залп: { $tally }
       *[nobody] Залп: { $tally }
    }
chart-result-miss = мимо
chart-result-hit = ранен
chart-result-ship-sunk = убит
chart-result-boats-sunk =
    { $count ->
        [1] убит
       *[other] убито { $count }
    }
chart-no-shot = Выстрелов не было
chart-how-to-fire = Щелчок по клетке или стрелки и { $key }
chart-how-to-aim = Щелчок наводит или снимает выстрел
chart-how-to-aim-touch = Касание наводит или снимает выстрел
chart-how-to-fire-touch = Два касания — выстрел
chart-better = лучше

## The chart's panels

chart-owner-enemy = Враг
chart-owner-you = Вы
chart-afloat = { $count } в строю
chart-owner-afloat = { $owner }: { $count } в строю
chart-ship-and-length = { $name } ({ $length })
chart-stamp-sunk = УБИТ
chart-class-spoken = { $owner }, { $name }: в строю { $afloat } из { $total }
chart-tally-shots-left =
    { $count ->
       *[other] в запасе
    }
chart-tally-turns =
    { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
chart-working = Считаем шансы…
chart-first-shot = Корабли врага скрыты. Сделайте первый выстрел.
chart-own-fleet = Это ваш флот. Стреляйте по большому полю.
chart-guide-missile-touch = Наведите ракету: она накроет квадрат 3 × 3.
chart-guide-missile = Щёлкните клетку, чтобы пустить ракету: она накроет квадрат 3 × 3.
chart-guide-drone-row = Выберите строку. Дрон сосчитает в ней палубы.
chart-guide-drone-column = Выберите столбец. Дрон сосчитает в нём палубы.
chart-guide-coordinates = «Найти» отметит самый короткий из скрытых кораблей.
chart-guide-shot-touch = Ваш ход: первое касание наводит, второе — стреляет.
chart-guide-shot = Ваш ход: щёлкните клетку или наведите стрелками и нажмите { $key }.
chart-opening = { $title }. { $progress }. Наводите стрелками
chart-aim-missile = ракета { $square }
chart-aim-drone = Дрон: { $line }
chart-aim-coordinates = координаты

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = Цель: { $owner }
chart-named-first-shot = { $name } стреляет, { $owner } ждёт. Оба флота скрыты, отворачиваться не нужно.
chart-named-turn = { $name }, огонь! Цель — { $owner }.
chart-named-own-waters = { $name }, это ваши воды. Бейте по полю «{ $owner }».
chart-ships-afloat =
    { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[other] { $count } кораблей
    } в строю

## The chart online. $name is the friend.

chart-status-firing = Огонь…
chart-shot-sent = Ваш снаряд летит на { $square }.
chart-salvo-sent = Ваш залп уже летит.
chart-fire-sent = Летит…
chart-fire-awaits-friend = Ходит { $name }
chart-friends-turn = Ходит { $name }. Наводите сейчас, а стреляйте в свой ход.
chart-friend-fires-first = Бой начинает { $name }. Пока можно прицелиться.
chart-you-fire-first = Бой начинаете вы. { $name } прячет свои корабли.
chart-rematch-starter =
    { $who ->
        [you] Реванш начнёте вы.
       *[friend] Реванш начнёт { $name }.
    }
placing-can-sail = В бой! Соперник — { $name }
placing-friend-busy = { $name } расставляет флот
placing-friend-ready = { $name } ждёт боя
placing-friend-away = { $name } не в сети

## Aiming a salvo

salvo-guide =
    { $count ->
        [1] У вас один корабль, а значит, один выстрел. Наведите — и огонь.
       *[other]
            Наведите { $count ->
                [one] { $count } выстрел
                [few] { $count } выстрела
               *[other] { $count } выстрелов
            }, по одному с корабля, и дайте залп.
    }
salvo-aimed = Наведено на { $squares }.
salvo-shot-aimed = Выстрел { $number } из { $count } наведён на { $square }.
salvo-shot-taken-back = Выстрел по { $square } снят.
salvo-ready = Залп готов.
salvo-full = Всё наведено. Стреляйте или выберите клетку с номером, чтобы снять выстрел.
salvo-aim-all =
    Выберите { $count ->
        [one] { $count } цель
        [few] { $count } цели
       *[other] { $count } целей
    }
salvo-aim-more =
    Ещё { $count ->
        [one] { $count } цель
        [few] { $count } цели
       *[other] { $count } целей
    }
salvo-fire-waiting = Огонь. { $task }

## The chart's buttons. The short forms are for a phone.

chart-power = { $power }, { $stock }
chart-drone-row = Дрон: строка
chart-drone-column = Дрон: столбец
chart-drone-row-short = Строка
chart-drone-column-short = Столбец
chart-power-left = ещё { $left }
chart-drone-left = ещё { $left }, на строку или столбец
chart-drone-or = /
chart-aim-first = Выберите цель
chart-fire = Огонь
chart-fire-at = Огонь по { $square }
chart-fly-drone = Облёт
chart-use-coordinates = Найти

## Placing a fleet

placing-title = Расставьте флот
placing-title-named = { $name }, расставьте флот
placing-change-rules = Изменить флот или правила…
placing-game = { $title } · { $level }
placing-count = На поле { $placed } из { $total }
placing-dock = Док
placing-turn-ship = Повернуть
placing-turn = Поворот
placing-shuffle = Наугад
placing-clear = Сброс
placing-start = Готово
placing-can-start = Начать бой
placing-can-pass = Скрыть. Дальше — { $name }
placing-more-first =
    Поставьте ещё { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[other] { $count } кораблей
    }
placing-part-first = Раздвиньте отмеченные корабли
placing-guide = Перетащите корабль, щелчок повернёт его. { $next } берёт следующий, стрелки двигают.
placing-guide-online = { $rules }. { $guide }
placing-guide-short = Перетащите корабль, щелчок повернёт его.
placing-guide-touch = Перетащите корабль, касание повернёт его.
placing-no-overlap = Касаться можно, пересекаться нельзя.
placing-span = { $from }–{ $to }
placing-overlaps = Мешает { $name }
placing-touches = Рядом { $name }
placing-keep-clear = Касаться нельзя даже углами.
placing-waiting = { $count } в доке
placing-in-hand = выбран
placing-all-placed = на поле
placing-mooring = { $name }: { $status }
placing-ship-in-dock = { $name }, в доке
placing-ship-on-board = { $name }, { $berth }
placing-ship-overlapping = { $name }, { $berth }, пересекает другой корабль
placing-progress = { $title }: на поле { $placed } из { $total }.
placing-ship-touching = { $name }, { $berth }, касается другого корабля
placing-somewhere = на поле
placing-discreet = Друг может услышать, поэтому клетки не озвучиваются, пока вы не нажмёте { $key }.
placing-tell-squares = Озвучивать клетки моих кораблей
placing-keep-quiet = Не озвучивать клетки моих кораблей
placing-squares-told = Теперь клетки озвучиваются.
placing-squares-quiet = Клетки больше не озвучиваются.
placing-ready-for-two = { $key }: { $step }.
placing-in-dock = В доке: { $ships }.
placing-keys = { $next } берёт следующий корабль, стрелки двигают его, а { $shuffle } расставляет все наугад.
placing-ready = { $key } начинает бой.

## The sea games in the terminal

terminal-chart-key = { "." } вода   { "o" } мимо   { "x" } ранен   { "#" } убит   { "S" } корабль
terminal-chart-key-with-clear = { "." } вода   { "o" } мимо   { "x" } ранен   { "#" } убит   { "S" } корабль   { "-" } пусто, рядом обломки
terminal-sea-your-afloat = У вас в строю:
terminal-sea-named-afloat = { $name }, в строю:
terminal-sea-enemy-afloat = У врага в строю:
terminal-sea-uses-left = В запасе: { $stocks }
terminal-sea-missiles-left = { "missile" } { $left }
terminal-sea-drones-left = { "drone" } { $left }
terminal-sea-coordinates-left = { "coordinates" } { $left }
terminal-sea-reason = Компьютер: «{ $reason }»
terminal-sea-move = { $progress }. Клетка, { "hint" }, { "print" }, { "help" }, { "menu" } или { "quit" }:
terminal-sea-move-or-power = { $progress }. x,y, { "missile" }, { "drone" }, { "coordinates" }, { "hint" }, { "print" }, { "help" }, { "menu" } или { "quit" }:
terminal-sea-salvo =
    { $progress }. { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[other] { $count } клеток
    }, { "hint" }, { "print" }, { "help" }, { "menu" } или { "quit" }:
terminal-salvo-how = В залпе по выстрелу с каждого вашего корабля в строю. Введите все клетки одной строкой, например { "B2 E5 H8" }, или наводите по одной.
terminal-salvo-more = Наведено на { $squares }. Ещё { $count } или { "undo" }, { "clear" }, { "print" }:
terminal-salvo-ready = Наведено на { $squares }. Enter — огонь, или { "undo" }, { "clear" }, { "print" }:
terminal-salvo-short =
    Для залпа укажите ещё { $count ->
        [one] { $count } клетку
        [few] { $count } клетки
       *[other] { $count } клеток
    }.
terminal-salvo-nothing = Ничего не наведено, а сделанный залп не отменить.
terminal-salvo-not-aimed = На { $square } ничего не наведено.
terminal-sea-missile-target = Цель ракеты, x,y:
terminal-sea-drone-course = Облететь строку ({ "r" }) или столбец ({ "c" }):
terminal-sea-drone-line = Номер, от 0 до { $last }:
terminal-placing-how = Задайте каждый корабль двумя концами, например { "A1-F1" }. Или введите { "random" } ({ "r" }), чтобы расставить всё наугад, { "undo" } ({ "u" }) или { "clear" } ({ "c" }).
terminal-placing-apart = Касаться нельзя даже углами. Знак { "-" } отмечает воду, которую занимать нельзя.
terminal-placing-ship =
    { $name }, { $length ->
        [one] { $length } клетка
        [few] { $length } клетки
       *[other] { $length } клеток
    } [{ "random" }]:
terminal-placing-start = Нажмите Enter, чтобы начать, или { "r" }, { "u" }, { "c" }:
terminal-placing-complete = Флот расставлен. Нажмите Enter или введите { "random" }, { "undo" } или { "clear" }.
terminal-placing-wrong-length =
    { $berth } — это { $typed ->
        [one] { $typed } клетка
        [few] { $typed } клетки
       *[other] { $typed } клеток
    }, а длина этого корабля — { $length }.
