# Fundamentos de Programación - Tarea 4
# Juego de dados Zanzíbar
# Cuenta la mejor tirada del turno. Quien recibe fichas abre la ronda siguiente.

from random import randint


def Roll_Three_Dice():
    return [randint(1, 6), randint(1, 6), randint(1, 6)]


def calcular(dados):
    # las combinaciones, de peor a mejor
    especiales = [[1, 2, 3], [6, 6, 6], [5, 5, 5], [4, 4, 4],
                  [3, 3, 3], [2, 2, 2], [1, 1, 1], [4, 5, 6]]
    copia = sorted(dados)
    if copia in especiales:
        return 500 + especiales.index(copia)
    suma = 0
    for d in dados:
        if d == 1:
            suma = suma + 100
        elif d == 6:
            suma = suma + 60
        else:
            suma = suma + d
    return suma


def nombre_jugada(valor):
    if valor == 507:
        return "¡Zanzíbar!"
    elif valor > 500:
        return "trío de " + str(507 - valor)
    elif valor == 500:
        return "escalera baja"
    else:
        return str(valor) + " puntos"


def Get_High_Score(nombre, maximo):
    print()
    print("Turno de", nombre)
    mejor = 0
    tiradas = 0
    seguir = "s"
    while seguir == "s" and tiradas < maximo:
        dados = Roll_Three_Dice()
        tiradas += 1
        valor = calcular(dados)
        print("   Dados:", dados, "->", nombre_jugada(valor))
        if valor > mejor:
            mejor = valor
        if tiradas < maximo:
            seguir = ""
            while seguir != "s" and seguir != "n":
                seguir = input("   ¿Tirar otra vez? (s/n): ").strip().lower()
    print("   Se queda con:", nombre_jugada(mejor))
    return mejor, tiradas


def Transfer_Chips(fichas, perdedor, valor_maximo):
    if valor_maximo == 507:
        pago = 4
    elif valor_maximo > 500:
        pago = 3
    elif valor_maximo == 500:
        pago = 2
    else:
        pago = 1
    for i in range(len(fichas)):
        if i != perdedor:
            fichas[perdedor] += pago
            fichas[i] -= pago
            if fichas[i] < 0:
                fichas[i] = 0
    return pago


def Determine_Round_Winner(nombres, valores, fichas):
    ganador = valores.index(max(valores))
    perdedor = valores.index(min(valores))
    print()
    if valores.count(min(valores)) > 1:
        print("Empate en la peor jugada: pierde el primero de la lista.")
    print("Mejor jugada de la ronda:", nombre_jugada(valores[ganador]))
    pago = Transfer_Chips(fichas, perdedor, valores[ganador])
    print(nombres[perdedor], "recibe", pago, "ficha(s) de cada rival.")
    for i in range(len(nombres)):
        print("  *", nombres[i], "tiene", fichas[i], "fichas")

    terminado = False
    for i in range(len(nombres)):
        if fichas[i] == 0:
            print("¡¡", nombres[i], "se quedó sin fichas y gana la partida !!")
            terminado = True
    return perdedor, terminado


def partida():
    n = 0
    while n < 2:
        texto = input("¿Cuántos jugadores? (mínimo 2): ")
        if texto.isdigit():
            n = int(texto)
    nombres = []
    fichas = []
    for i in range(n):
        nombres.append(input("Nombre del jugador " + str(i + 1) + ": "))
        fichas.append(20)

    mano = 0
    ronda = 1
    terminado = False
    while not terminado:
        print()
        print("########## RONDA", ronda, "##########")
        valores = [0] * n
        limite = 3
        for k in range(n):
            j = (mano + k) % n
            valores[j], usadas = Get_High_Score(nombres[j], limite)
            if k == 0:
                limite = usadas
        mano, terminado = Determine_Round_Winner(nombres, valores, fichas)
        ronda += 1


opcion = ""
while opcion != "3":
    print()
    print("ZANZÍBAR")
    print("1. Jugar")
    print("2. Reglas")
    print("3. Salir")
    opcion = input("Elige una opción: ").strip()
    if opcion == "1":
        partida()
    elif opcion == "2":
        print("Cada uno empieza con 20 fichas y gana quien se queda sin ninguna.")
        print("De mejor a peor: 4-5-6, tríos, 1-2-3 y puntos (1=100, 6=60).")
        print("La peor jugada recibe fichas de todos los demás.")
    elif opcion != "3":
        print("Opción no válida")
print("¡Hasta luego!")
