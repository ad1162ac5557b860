// TP 3 : Cthulhu Dice
// L1 informatique

#include <array>
#include <iostream>
#include <random>
#include <string>

enum Face { SIGNE_JAUNE, TENTACULE, SIGNE_ANCIENS, CTHULHU, OEIL };

const std::string NOMS[] = {"Signe Jaune", "Tentacule", "Signe des Anciens", "Cthulhu", "Oeil"};

struct Partie {
    std::array<int, 4> jetons{3, 3, 3, 3};
    int cthulhu = 6;
    int lanceur = 0;
    int victime = 0;
};

std::string joueur(int i)
{
    return "Joueur " + std::to_string(i + 1);
}

Face lancerDe()
{
    static std::random_device graine;
    static std::mt19937 generateur(graine());
    static std::discrete_distribution<int> de({5, 4, 1, 1, 1});
    return Face(de(generateur));
}

// renvoie -1 si la saisie n'est pas un nombre
int saisir(const std::string& question)
{
    std::string ligne;
    std::cout << question;
    if (!std::getline(std::cin, ligne)) {
        std::exit(0);
    }
    try {
        return std::stoi(ligne);
    } catch (...) {
        return -1;
    }
}

void afficher(const Partie& p)
{
    std::cout << "\n";
    for (int i = 0; i < 4; ++i) {
        std::cout << "| " << joueur(i) << " : " << p.jetons[i] << " jeton(s)";
        if (p.jetons[i] == 0) {
            std::cout << " - fou";
        }
        std::cout << "\n";
    }
    std::cout << "| Cthulhu : " << p.cthulhu << " jeton(s)\n\n";
}

void choisirVictime(Partie& p)
{
    if (p.lanceur == 0) {
        int n = saisir("Quel joueur attaquez-vous (2, 3 ou 4) ? ");
        while (n < 2 or n > 4 or p.jetons[n - 1] == 0) {
            n = saisir("Choix impossible, recommencez : ");
        }
        p.victime = n - 1;
        return;
    }
    // parcours a l'envers : en cas d'egalite on garde le plus petit numero
    int maxi = 0;
    for (int i = 3; i >= 0; --i) {
        if (i != p.lanceur and p.jetons[i] >= maxi) {
            maxi = p.jetons[i];
            p.victime = i;
        }
    }
}

Face obtenirFace(int qui)
{
    Face f = OEIL;
    while (f == OEIL) {
        f = lancerDe();
        std::cout << joueur(qui) << " obtient : " << NOMS[f] << "\n";
        if (f == OEIL and qui == 0) {
            int n = 0;
            while (n < 1 or n > 4) {
                for (int i = 0; i < 4; ++i) {
                    std::cout << "  " << i + 1 << " - " << NOMS[i] << "\n";
                }
                n = saisir("Votre choix : ");
            }
            f = Face(n - 1);
        }
    }
    return f;
}

void transferer(int& source, int& destination)
{
    if (source > 0) {
        --source;
        ++destination;
    }
}

void jouer(Partie& p, int qui, int cible)
{
    switch (obtenirFace(qui)) {
    case SIGNE_JAUNE:
        transferer(p.jetons[cible], p.cthulhu);
        break;
    case TENTACULE:
        if (p.jetons[p.lanceur] > 0) {
            transferer(p.jetons[p.victime], p.jetons[p.lanceur]);
        } else {
            transferer(p.jetons[p.victime], p.cthulhu);
        }
        break;
    case SIGNE_ANCIENS:
        transferer(p.cthulhu, p.jetons[qui]);
        break;
    default:
        for (int& j : p.jetons) {
            transferer(j, p.cthulhu);
        }
    }
}

int nombreSains(const Partie& p)
{
    int n = 0;
    for (int j : p.jetons) {
        n += (j > 0);
    }
    return n;
}

int main()
{
    Partie p;
    std::cout << "=== Cthulhu Dice ===\nVous etes le Joueur 1.\n";
    afficher(p);

    while (nombreSains(p) > 1) {
        choisirVictime(p);
        std::cout << joueur(p.lanceur) << " attaque " << joueur(p.victime) << "\n";
        jouer(p, p.lanceur, p.victime);
        std::cout << joueur(p.victime) << " riposte\n";
        jouer(p, p.victime, p.lanceur);
        afficher(p);
        p.lanceur = (p.lanceur + 1) % 4;
    }

    std::string gagnant = "Cthulhu";
    for (int i = 0; i < 4; ++i) {
        if (p.jetons[i] > 0) {
            gagnant = joueur(i);
        }
    }
    std::cout << gagnant << " gagne la partie !\n";
    return 0;
}
