hotseat-player-side = { $name } ({ $side })
hotseat-name = Имя игрока { $n }
hotseat-about-name = Для передачи клавиатуры и для счёта.
hotseat-too-many = Имён больше, чем сторон; сторон здесь { $most }.
hotseat-regroup = Новые отряды, тот же счёт
hotseat-about-regroup = Оба снова набирают отряд втайне; можно сменить поле и правила.
hotseat-reloaded = Бой загружен из сохранения раунда { $round }, хотя раунд { $seen } уже был открыт. Кости лягут так же, как тогда.
