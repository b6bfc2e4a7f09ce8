/** Tuning values that each mode was released with and never read. Replays and links that set them still open. */
export const ignoredTuning = {
  arcade: { showerSize: 0 },
  classic: {
    springSpeed: 26,
    stompSpeed: 15,
    crumbleTicks: 42,
    mendTicks: 110,
    meteorInterval: 300,
    meteorHalving: 12,
    warningTicks: 50,
    slowTicks: 600,
    slowShare: 0.4,
    moonCakes: 15,
    moonFlight: 22,
    cakePoints: 100,
    moonPoints: 3000,
  },
};
