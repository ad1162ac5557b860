# Tarea 4: juego de Zanzibar
import random

def Roll_Three_Dice():
    return random.randint(1, 6), random.randint(1, 6), random.randint(1, 6)

def valorar(dados):
    orden = sorted(dados)
    if orden == [4, 5, 6]:
        return 999
    combinaciones = [[1,2,3], [6,6,6], [5,5,5], [4,4,4], [3,3,3], [2,2,2], [1,1,1]]
    if orden in combinaciones:
        return 500 + combinaciones.index(orden)
    valores = [0, 100, 2, 3, 4, 5, 60]
    suma = 0
    for d in orden:
        suma += valores[d]
    return suma

def Get_High_Score(j, maximo):
    mejor = 0
    tiradas = 0
    seguir = True
    while seguir:
        dados = Roll_Three_Dice()
        tiradas += 1
        print("Jugador", j + 1, "saca", dados)
        mejor = max(mejor, valorar(dados))
        if tiradas == maximo:
            seguir = False
        elif j == 0:
            seguir = input("Quieres tirar otra vez? (s/n): ").lower() == "s"
        else:
            seguir = mejor < 500
    return mejor, tiradas

def Transfer_Chips(fichas, perdedor, mejor):
    if mejor == 999:
        pago = 4
    elif mejor > 500:
        pago = 3
    elif mejor == 500:
        pago = 2
    else:
        pago = 1
    for j in range(len(fichas)):
        if j != perdedor:
            fichas[j] = max(0, fichas[j] - pago)
    fichas[perdedor] += pago * (len(fichas) - 1)
    print("El jugador", perdedor + 1, "recibe", pago, "de cada uno")

def Determine_Round_Winner(puntos, fichas):
    if puntos.count(min(puntos)) > 1:
        print("Empate en el ultimo lugar, nadie paga")
    else:
        Transfer_Chips(fichas, puntos.index(min(puntos)), max(puntos))
    for j in range(len(fichas)):
        print("Jugador", j + 1, "tiene", fichas[j], "fichas")
    if 0 in fichas:
        return fichas.index(0)
    return -1

print("Bienvenido a ZANZIBAR (tu eres el jugador 1)")
n = int(input("Cuantos jugadores? (2 a 6): "))
while n < 2 or n > 6:
    n = int(input("Cuantos jugadores? (2 a 6): "))
fichas = [20] * n
mano = 0
ganador = -1
while ganador == -1:
    print()
    print("Nueva ronda, empieza el jugador", mano + 1)
    puntos = [0] * n
    puntos[mano], limite = Get_High_Score(mano, 3)
    for k in range(1, n):
        j = (mano + k) % n
        puntos[j], t = Get_High_Score(j, limite)
    # print(puntos)
    ganador = Determine_Round_Winner(puntos, fichas)
    mano = (mano + 1) % n
print("Gana la partida el jugador", ganador + 1)
