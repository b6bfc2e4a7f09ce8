/** Tuning values that each mode was released with and never used. Replays and links that set them still open. */
export const ignoredTuning = {
  arcade: ['showerSize'],
  classic: [
    'springSpeed',
    'stompSpeed',
    'crumbleTicks',
    'mendTicks',
    'meteorInterval',
    'meteorHalving',
    'warningTicks',
    'slowTicks',
    'slowShare',
    'moonCakes',
    'moonFlight',
    'cakePoints',
    'moonPoints',
  ],
};
