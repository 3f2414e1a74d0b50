title: "👥 {size} отряд: клонов {clones}, нужно {fewest}–{most}"
open: "Нажмите на номер клона, чтобы взять или убрать его. Первый набег недели закрепит состав."
officers: "Состав набирают офицеры и глава."
clone: "*№ {number}* · ранг {rank} · ВЗ {accuracy} · ВИ {initiative} · ❤️ {health}"
