const numbers = new Intl.NumberFormat('ko');

export const formatNumber = (count: number): string => numbers.format(count);
