# Practica 4: Dados de Cthulhu
from random import choice
import time

DADO = ["Signo Amarillo"] * 5 + ["Tentáculo"] * 4 + ["Símbolo Arcano", "Cthulhu", "Ojo"]
OPCIONES = ["Signo Amarillo", "Tentáculo", "Símbolo Arcano", "Cthulhu"]

orden = ["Humano", "Lucía", "Mateo", "Pablo"]
cordura = {"Humano": 3, "Lucía": 3, "Mateo": 3, "Pablo": 3}


def marcador():
    print()
    for n in orden:
        print(f"  {n}: {cordura[n]} fichas")
    print()


def cuerdos():
    return [n for n in orden if cordura[n] > 0]


def pedir_numero(maximo):
    while True:
        texto = input(f"Elige una opción (1-{maximo}): ")
        if texto.isdigit() and 1 <= int(texto) <= maximo:
            return int(texto)
        print("Opción no válida")


def elegir_victima(pos):
    # los demas, empezando por el siguiente
    fila = orden[pos + 1:] + orden[:pos]
    fila = [n for n in fila if cordura[n] > 0]
    if pos != 0:
        return max(fila, key=cordura.get)
    if len(fila) == 1:
        return fila[0]
    print("¿A quién quieres atacar?")
    for i in range(len(fila)):
        print(f"{i + 1}. {fila[i]}")
    return fila[pedir_numero(len(fila)) - 1]


def tirar(quien):
    cara = choice(DADO)
    print(quien, "saca", cara)
    while cara == "Ojo":
        if quien == "Humano":
            for i in range(4):
                print(f"{i + 1}. {OPCIONES[i]}")
            cara = OPCIONES[pedir_numero(4) - 1]
        else:
            cara = choice(DADO)
            print(quien, "repite y saca", cara)
    return cara


def quitar(n):
    if cordura[n] == 0:
        return False
    cordura[n] -= 1
    if cordura[n] == 0:
        print("¡" + n + " pierde la cabeza!")
    return True


def efecto(cara, quien, rival, lanzador, victima):
    if cara == "Signo Amarillo":
        quitar(rival)
    elif cara == "Tentáculo":
        if quitar(victima) and cordura[lanzador] > 0:
            cordura[lanzador] += 1
    elif cara == "Símbolo Arcano":
        if sum(cordura.values()) < 18:
            cordura[quien] += 1
    else:
        for n in orden:
            quitar(n)


print("*** DADOS DE CTHULHU ***")
pos = 0
marcador()
while len(cuerdos()) > 1:
    lanzador = orden[pos]
    victima = elegir_victima(pos)
    print(lanzador, "ataca a", victima)
    efecto(tirar(lanzador), lanzador, victima, lanzador, victima)
    print(victima, "contraataca")
    efecto(tirar(victima), victima, lanzador, lanzador, victima)
    marcador()
    time.sleep(0.5)
    pos = (pos + 1) % 4

if cuerdos():
    print("¡Gana " + cuerdos()[0] + "!")
else:
    print("Todos están locos. ¡Gana Cthulhu!")
