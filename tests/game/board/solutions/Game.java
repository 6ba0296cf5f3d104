import java.util.*;

public class Game {
    static final int[] PRICES = {60, 70, 75, 90, 100, 105, 120, 125, 140, 150, 160, 170, 180, 195, 205, 220, 235, 250, 270, 290};
    static final int[] RENTS = {18, 26, 22, 34, 40, 32, 48, 44, 50, 56, 72, 64, 84, 78, 96, 90, 112, 104, 126, 140};

    static class Lot {
        private final int price;
        private final int rent;
        private Player owner;

        Lot(int price, int rent) {
            this.price = price;
            this.rent = rent;
        }

        int getPrice() { return price; }
        int getRent() { return rent; }
        Player getOwner() { return owner; }
        void setOwner(Player owner) { this.owner = owner; }
    }

    static class Player {
        int balance = 300;
        int position;
        List<Lot> owned = new ArrayList<>();

        boolean wants(Lot lot) { return balance - lot.getPrice() >= 80; }

        void buy(Lot lot) {
            balance -= lot.getPrice();
            lot.setOwner(this);
            owned.add(lot);
        }
    }

    private final Lot[] board = new Lot[20];

    Game() {
        for (int i = 0; i < board.length; i++) {
            board[i] = new Lot(PRICES[i], RENTS[i]);
        }
    }

    void turn(Player player, Random die) {
        player.position = (player.position + die.nextInt(6) + 1) % board.length;
        Lot lot = board[player.position];
        if (lot.getOwner() == null && player.wants(lot)) {
            player.buy(lot);
        } else if (lot.getOwner() != null) {
            player.balance -= lot.getRent();
            lot.getOwner().balance += lot.getRent();
        }
        if (player.balance < 0) {
            for (Lot lost : player.owned) lost.setOwner(null);
            player.owned.clear();
        }
    }
}
